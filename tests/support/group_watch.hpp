#pragma once

#include "support/fake_driver.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <numeric>

namespace clade::test {

/// A fake driver that notes the work-groups of the kernels that reach it, from one thread.
class GroupWatch : public FakeDriver {
 public:
  GroupWatch() {
    largest_group = 0;
    replace<launch>([](raw::cl_command_queue queue, raw::cl_kernel kernel, std::uint32_t rank,
                       const std::size_t* offsets, const std::size_t* global,
                       const std::size_t* local, auto... events) {
      note(local, rank);
      return raw::system_table().get<launch>()(queue, kernel, rank, offsets, global, local,
                                               events...);
    });
  }

  /// The most work-items in a group so far: `SIZE_MAX` if a launch let the driver choose.
  [[nodiscard]] static std::size_t largest() { return largest_group; }

 private:
  static constexpr raw::Command launch = raw::Command::enqueue_nd_range_kernel;

  static void note(const std::size_t* local, std::uint32_t rank) {
    const std::size_t items =
        local == nullptr ? SIZE_MAX
                         : std::reduce(local, local + rank, std::size_t{1}, std::multiplies());
    largest_group = std::max(largest_group, items);
  }

  static inline std::size_t largest_group = 0;
};

}  // namespace clade::test
