#pragma once

#include <clade/device/device.hpp>

#include "compiler/plan.hpp"
#include "compiler/target.hpp"

namespace clade::detail {

/// Describes a device to the compiler.
[[nodiscard]] compiler::Target target_for(const Device& device);

[[nodiscard]] bool has_f64(const Device& device);

/// Throws `Unsupported` if a step needs what the device lacks.
void require_support(const Device& device, const compiler::Step& step);

}  // namespace clade::detail
