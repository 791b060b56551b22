#pragma once

#include <clade/device.hpp>

#include "json.hpp"

// The results of OpenCL's info queries, by their Khronos names. Unsupported ones are left out.
namespace clade::cli {

[[nodiscard]] Json query_platform(const Platform& platform);
[[nodiscard]] Json query_device(const Device& device);

/// Whether the device has each `Feature`, by the name of its enumerator.
[[nodiscard]] Json query_features(const Device& device);

}  // namespace clade::cli
