#pragma once

#include <clade/device/device.hpp>

#include "program/assemble.hpp"

#include <span>
#include <string>

namespace clade::detail {

/// A name for everything that the result of a build depends on.
[[nodiscard]] std::string build_key(const CompilerInput& input, std::span<const Device> devices);

}  // namespace clade::detail
