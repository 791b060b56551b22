#pragma once

#include <clade/io/host_array.hpp>

#include <string>

namespace clade {

/// Reads a NumPy .npy file of version 1 to 3, in either byte order and either element order.
/// Throws `Unsupported` for elements that have no `DType`, and `Error` for a damaged file.
[[nodiscard]] HostArray read_npy(const std::string& path);

/// Writes a file as `numpy.save` does. It replaces `path` whole or not at all. NumPy has no `bf16`,
/// so that throws `Unsupported`.
void write_npy(const std::string& path, const HostArray& array);

}  // namespace clade
