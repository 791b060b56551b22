#include "queue/repeat_launch.hpp"

#include "base/counters.hpp"
#include "memory/buffer_state.hpp"
#include "program/argument_access.hpp"
#include "program/argument_errors.hpp"
#include "queue/cross_queue.hpp"
#include "queue/launch_errors.hpp"

#include <algorithm>

namespace clade::detail {
namespace {

CheckedLaunch::Form form_of(const Argument& argument) {
  return {argument.kind(), argument.element_type(), ArgumentAccess::count(argument)};
}

// Whether every argument of this form passes, and goes to the driver as it is.
bool is_settled_by_form(const Parameter& parameter, const Argument& argument) {
  const ElementType given = argument.element_type();
  return (argument.kind() == Argument::Kind::value || argument.kind() == Argument::Kind::buffer) &&
         (!parameter.element_type || parameter.element_type == given ||
          given.kind() == ElementType::Kind::untyped);
}

bool has_same_groups(const CheckedLaunch& last, const Grid& grid) {
  const bool is_given = !grid.local_sizes().empty();
  if (grid.rank() != last.rank || grid.groups() != Grid::Groups{last.groups}) return false;
  const std::span<const std::size_t> sizes = is_given ? grid.local_sizes() : grid.global_sizes();
  for (std::size_t axis = 0; axis < last.rank; ++axis) {
    if (sizes[axis] != last.sizes[axis] || grid.global_sizes()[axis] == 0 ||
        grid.offsets()[axis] != 0) {
      return false;
    }
  }
  return true;
}

bool is_like(const CheckedLaunch& last, std::size_t index, const Argument& argument) {
  if (form_of(argument) != last.arguments[index]) return false;
  if (argument.kind() == Argument::Kind::value) return true;
  const auto* const buffer = ArgumentAccess::state<BufferState>(argument);
  return buffer != nullptr && HandleAccess::peek(buffer->context) == last.context &&
         buffer->wrapped == nullptr && !ArgumentAccess::is_immutable(argument) &&
         ArgumentAccess::writer(argument) == nullptr;
}

Status set_as_it_is(KernelState& kernel, const QueueState& queue, std::size_t index,
                    const Argument& argument) {
  if (argument.kind() == Argument::Kind::value) {
    return kernel.slots.set_value(index, ArgumentAccess::bytes(argument));
  }
  const BufferState& buffer = *ArgumentAccess::state<BufferState>(argument);
  note_use(queue, buffer, use_through(kernel.signature.parameters[index], buffer));
  return kernel.slots.set_object(index, buffer.native.get(), buffer.serial);
}

}  // namespace

void remember_launch(KernelState& kernel, const QueueState& queue, const Grid& grid,
                     const LaunchPlan& plan, std::span<const Argument> arguments) {
  if (plan.depends_on_history() && !kernel.grids.count(grid.global_sizes())) return;
  CheckedLaunch& last = kernel.last_launch;
  if (!std::ranges::equal(kernel.signature.parameters, arguments, is_settled_by_form)) return;
  last.arguments.resize(arguments.size());
  std::ranges::transform(arguments, last.arguments.begin(), form_of);
  last.rank = grid.rank();
  last.groups = static_cast<unsigned char>(grid.groups());
  std::ranges::copy(grid.local_sizes().empty() ? grid.global_sizes() : grid.local_sizes(),
                    last.sizes.begin());
  std::ranges::copy(plan.grid.global_sizes(), last.rounded.begin());
  last.group = plan.group;
  last.context = HandleAccess::peek(kernel.executable->context());
  last.kept_device = queue.device;
  last.device = HandleAccess::peek(queue.device);
}

bool repeat_launch(KernelState& kernel, QueueState& queue, const Grid& grid,
                   std::span<const Argument> arguments) {
  const std::scoped_lock lock(kernel.launching);
  const CheckedLaunch& last = kernel.last_launch;
  if (HandleAccess::peek(queue.device) != last.device ||
      HandleAccess::peek(queue.context) != last.context ||
      arguments.size() != last.arguments.size() || !kernel.indirect_svm.empty() ||
      !has_same_groups(last, grid)) {
    return false;
  }
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    if (!is_like(last, index, arguments[index])) return false;
    const Status status = set_as_it_is(kernel, queue, index, arguments[index]);
    if (status != Status::success)
      throw_refused({kernel.signature, index, arguments[index]}, status);
  }
  const Status status = raw::enqueue_nd_range_kernel(
      queue.native.get(), kernel.slots.kernel(), static_cast<std::uint32_t>(last.rank), nullptr,
      grid.groups() == Grid::Groups::rounded_up ? last.rounded.data() : grid.global_sizes().data(),
      local_sizes(last.group), 0, nullptr, nullptr);
  if (status != Status::success) {
    throw_launch_refused(plan_launch(kernel, queue.device, grid, arguments), status);
  }
  queue.activity.note_command();
  live_counters.launches.fetch_add(1, std::memory_order_relaxed);
  return true;
}

}  // namespace clade::detail
