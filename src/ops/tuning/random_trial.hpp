#pragma once

#include <algorithm>
#include <memory>
#include <random>
#include <vector>

#include "device/device_state.hpp"
#include "ops/tuning/tunable.hpp"

namespace clade::ops {

/// A trial of `on_device(input, output)` for random integers. It must give what `on_host` makes of
/// their vector.
template <class T, class OnHost, class OnDevice>
[[nodiscard]] Trial trial_on_random(const Stream& stream, const OnHost& on_host,
                                    const OnDevice& on_device) {
  // Enough for many waves of groups on each unit.
  constexpr std::size_t count_per_unit = std::size_t{1} << 17U;
  const auto expected =
      std::make_shared<std::vector<T>>(detail::width_of(stream.device()) * count_per_unit);
  std::ranges::generate(*expected, [random = std::mt19937_64(expected->size())]() mutable {
    return static_cast<T>(random());
  });
  const Buffer<T> input(stream.context(), *expected);
  const Buffer<T> output(stream.context(), input.size());
  on_host(*expected);
  const auto check = [=] {
    const bool is_right = stream.queue().read(output) == *expected;
    stream.queue().fill(output, T{0});
    return is_right;
  };
  return {.run = [=] { on_device(input, output); }, .check = check};
}

}  // namespace clade::ops
