#pragma once

#include <clade/io/host_array.hpp>

#include "io/input_file.hpp"

#include <string>

// What .npy files and .npz archives share.
namespace clade::detail {

[[nodiscard]] HostArray read_npy(ByteSource& file);

/// The bytes before an array's own. Throws, naming `path`, for one that NumPy cannot hold.
[[nodiscard]] std::string checked_npy_header(const std::string& path, DType dtype,
                                             const Shape& shape);

}  // namespace clade::detail
