#include "program/device_macros.hpp"

#include "device/shuffles.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace clade::detail {

CompilerInput with_device_macros(CompilerInput input, std::span<const Device> devices) {
  if (input.text.find("__clade_sm") == std::string::npos) return input;
  const Device& least = *std::ranges::min_element(devices, {}, ptx_architecture);
  input.options +=
      fmt::format(" -D__clade_sm={} -D__clade_sub_groups={:d}", ptx_architecture(least),
                  std::ranges::all_of(devices, shuffles_in_sub_groups));
  return input;
}

}  // namespace clade::detail
