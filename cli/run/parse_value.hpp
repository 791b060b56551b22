#pragma once

#include <clade/device/device.hpp>
#include <clade/program/signature.hpp>

#include "run/kernel_usage.hpp"
#include "run/value.hpp"

#include <string_view>

namespace clade::cli {

/// Before a picture's path, it asks for one value for each pixel.
inline constexpr std::string_view grey_prefix = "grey:";

/// What reading a value depends on, besides its parameter.
struct ValueContext {
  Device device;
  KernelUsage usage;
  std::uint64_t seed = 0;
};

/// Reads the VALUE of "ARG=VALUE". `position`, the parameter's index, varies the random seed.
[[nodiscard]] Value parse_value(const Parameter& parameter, std::string_view text,
                                const ValueContext& context, std::size_t position);

}  // namespace clade::cli
