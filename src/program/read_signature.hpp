#pragma once

#include <clade/program/signature.hpp>
#include <clade/raw/generated/handles.hpp>

#include <string>

namespace clade::detail {

/// Asks the driver for a kernel's parameters. Where it has kept nothing but their number, they are
/// of kind `unknown`.
[[nodiscard]] Signature read_signature(raw::cl_kernel kernel, std::string name);

}  // namespace clade::detail
