#pragma once

#include <clade/device/device.hpp>

#include "program/assemble.hpp"

#include <span>

namespace clade::detail {

/// Adds the options by which `<clade/group.cl>` learns what all these devices can do, if the text
/// has that library.
[[nodiscard]] CompilerInput with_device_macros(CompilerInput input,
                                               std::span<const Device> devices);

}  // namespace clade::detail
