#pragma once

#include <clade/device.hpp>

#include "json.hpp"

// What a driver answers, by the queries' Khronos names. Queries that it refuses are left out.
namespace clade::cli {

[[nodiscard]] Json platform_answers(const Platform& platform);
[[nodiscard]] Json device_answers(const Device& device);

/// Whether the device has each `Feature`, by the name of its enumerator.
[[nodiscard]] Json feature_answers(const Device& device);

}  // namespace clade::cli
