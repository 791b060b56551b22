#pragma once

#include <clade/runtime/stream.hpp>

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "ops/hardware.hpp"
#include "ops/routine.hpp"

namespace clade::ops {

/// One call of an operation on users' buffers. It is a plan of one step, for one size.
struct BufferCall {
  /// The public function's name, for messages.
  std::string_view action;
  /// All that `plan` depends on, besides the action.
  std::vector<std::int64_t> key;
  std::function<Routine(const Hardware&)> plan;
  /// The first slots. They go to the kernels untyped, and an empty handle as a null pointer.
  std::vector<AnyBuffer> buffers;
  /// Those of them that it writes.
  std::vector<AnyBuffer> outputs;
  /// The slots after the buffers.
  std::vector<Argument> scalars{};
};

/// A call's key, from sizes, integers and enumerators.
template <class... Parts>
[[nodiscard]] std::vector<std::int64_t> key_of(Parts... parts) {
  const auto number = []<class Part>(Part part) {
    if constexpr (std::is_same_v<Part, Size>) {
      return part.value();
    } else {
      return static_cast<std::int64_t>(part);
    }
  };
  return {number(parts)...};
}

/// Runs it behind `wait_list` or, without one, behind the other queues that use its buffers. Gives
/// an event that ends with its last launch.
Event enqueue(const Stream& stream, BufferCall call, std::span<const Event> wait_list);

}  // namespace clade::ops
