#pragma once

#include <clade/device/context.hpp>

#include <string_view>

// Refusals that must come before the driver is called: some drivers end the process instead.
namespace clade::detail {

/// Throws `Unsupported`, naming the device and the feature, unless the device has it.
void require(const Device& device, Feature feature, std::string_view action);

/// The same, unless one of the context's devices has it.
void require(const Context& context, Feature feature, std::string_view action);

/// Throws `Unsupported` if the device's OpenCL is older than `needed`.
void require(const Device& device, Version needed, std::string_view action);

}  // namespace clade::detail
