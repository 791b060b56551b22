#include <clade/queue/command_buffer.hpp>
#include <clade/queue/queue.hpp>

#include "base/counters.hpp"
#include "base/exit.hpp"
#include "device/device_state.hpp"
#include "device/feature.hpp"
#include "program/argument_access.hpp"
#include "queue/cross_queue.hpp"
#include "queue/kept_objects.hpp"
#include "queue/native_command_buffer.hpp"
#include "queue/svm_use.hpp"

#include <algorithm>
#include <mutex>

namespace clade {
namespace {

using detail::EnqueueSlots;
using detail::Submission;
using detail::Until;

// In this order, so that the driver's command buffer goes before what it uses.
struct Recording {
  std::vector<std::shared_ptr<const detail::Object>> used;
  std::vector<detail::Recorded> commands;
  std::unique_ptr<detail::NativeCommandBuffer> native;
};

struct CommandBufferState final : detail::Object, Recording {
  CommandBufferState(Queue target, Origin made_at)
      : Object(ObjectKind::command_buffer, made_at), queue(std::move(target)) {}

  // The driver's command buffer does not keep what it uses, and a replay may still be running.
  ~CommandBufferState() override {
    if (!native || commands.empty() || detail::is_exiting()) return;
    try {
      const Event last = queue.marker();
      detail::release_after(last, [all = std::move(static_cast<Recording&>(*this))] {});
    } catch (const std::exception& error) {
      detail::log(LogLevel::warning, "release a command buffer: {}", error.what());
    }
  }

  [[nodiscard]] const void* identity() const noexcept override { return this; }

  // For the checks that a command would have on the queue.
  [[nodiscard]] Submission as_submitted() const {
    return {.queue = detail::state_of(queue), .wait_list = {}, .until = Until::flushed};
  }

  [[nodiscard]] std::unique_lock<std::mutex> lock_to_record() {
    std::unique_lock lock(mutex);
    if (is_final) throw Error("record a command: the command buffer has been replayed already");
    return lock;
  }

  void keep(const detail::Object& object) {
    used.push_back(object.shared_from_this());
    if (detail::needs_keeping(object)) kept_by_replays.push_back(used.back());
    if (object.kind() != ObjectKind::svm) return;
    svm_blocks.push_back(static_cast<const detail::SvmState*>(&object));
  }

  // Returns the driver's recording, if that is wanted and the driver takes the commands. These do
  // not change from now on, so replays need no lock.
  const detail::NativeCommandBuffer* finalize(bool wants_native) {
    const std::scoped_lock lock(mutex);
    is_final = true;
    if (!wants_native) return nullptr;
    if (!is_wrapped && !std::exchange(has_asked_driver, true)) {
      native = detail::NativeCommandBuffer::record(detail::state_of(queue), commands);
    }
    return native.get();
  }

  Queue queue;
  std::mutex mutex;
  bool is_final = false;
  bool is_wrapped = false;  // Only `native` has the commands.
  bool has_asked_driver = false;
  std::vector<const detail::SvmState*> svm_blocks;
  detail::KeptObjects kept_by_replays;
  std::size_t launch_count = 0;
};

CommandBufferState& recording_of(const CommandBuffer& commands) {
  return detail::state_as<CommandBufferState>(commands);
}

std::shared_ptr<detail::KernelState> private_copy(const Kernel& kernel, Origin origin) {
  detail::KernelState& original = detail::state_of(kernel);
  auto copy = detail::make_state<detail::KernelState>(
      original.executable, original.executable->create_kernel(original.signature.name), origin);
  const std::scoped_lock lock(original.launching);
  if (!original.indirect_svm.empty()) copy->set_indirect_svm(original.indirect_svm);
  return copy;
}

Event enqueue_recorded(const Submission& submission, const detail::RecordedLaunch& launch) {
  return enqueue(submission,
                 {.action = "launch",
                  .name = launch.kernel->signature.name,
                  .grid = launch.grid.global_sizes()},
                 [&](const EnqueueSlots& slots) {
                   return raw::enqueue_nd_range_kernel(
                       slots.queue, launch.kernel->slots.kernel(),
                       static_cast<std::uint32_t>(launch.grid.rank()), launch.grid.offsets().data(),
                       launch.grid.global_sizes().data(), detail::local_sizes(launch.group),
                       slots.wait_count, slots.wait_list, slots.event);
                 });
}

Event enqueue_recorded(const Submission& submission, const detail::RecordedFill& fill) {
  return fill_bytes(submission, fill.to, fill.pattern);
}

Event enqueue_recorded(const Submission& submission, const detail::RecordedCopy& copy) {
  return copy_bytes(submission, copy.from, copy.to);
}

Event replay_one_by_one(const Submission& submission, const CommandBufferState& state) {
  // Events keep the steps in order, and carry a failure to the event that the caller gets.
  const detail::QueueState& queue = queue_of(submission);
  const bool may_fail = !submission.wait_list.empty() || queue.user_events.is_active();
  const bool is_chained =
      !queue.options.is_in_order() || (may_fail && submission.until == Until::flushed);
  Submission step = submission;
  step.hides_event |= submission.until == Until::enqueued;
  Event previous;
  for (const detail::Recorded& command : state.commands) {
    step.until = is_chained ? Until::flushed : Until::enqueued;
    previous = std::visit([&](const auto& each) { return enqueue_recorded(step, each); }, command);
    step.wait_list = {&previous, is_chained ? 1U : 0U};
  }
  if (submission.until == Until::enqueued && step.wait_list.empty() && state.svm_blocks.empty()) {
    return {};
  }
  step.until = submission.until;
  return detail::enqueue_on_svm(step, state.svm_blocks, {.action = "replay", .is_empty = true},
                                [](const EnqueueSlots&) { return Status::success; });
}

}  // namespace

CommandBuffer::CommandBuffer(const Queue& queue, Origin origin)
    : Handle(detail::make_state<CommandBufferState>(queue, origin)) {
  if (!queue) detail::throw_empty_handle(ObjectKind::queue);
}

CommandBuffer CommandBuffer::retain(const Queue& queue, raw::cl_command_buffer_khr commands,
                                    Origin origin) {
  detail::require(queue.device(), Feature::command_buffers, "wrap a native command buffer");
  const raw::Extensions functions(queue.device().platform().native());
  raw::check(functions.retain_command_buffer_khr(commands), "retain a native command buffer");
  return adopt(queue, commands, origin);
}

CommandBuffer CommandBuffer::adopt(const Queue& queue, raw::cl_command_buffer_khr commands,
                                   Origin origin) {
  detail::require(queue.device(), Feature::command_buffers, "wrap a native command buffer");
  if (commands == nullptr) throw ArgumentError("wrap a native command buffer: it is null");
  CommandBuffer wrapped(queue, origin);
  CommandBufferState& state = recording_of(wrapped);
  state.native = std::make_unique<detail::NativeCommandBuffer>(queue.device(), commands);
  state.is_final = true;
  state.is_wrapped = true;
  return wrapped;
}

raw::cl_command_buffer_khr CommandBuffer::native() const {
  const detail::NativeCommandBuffer* const recording = recording_of(*this).finalize(true);
  return recording != nullptr ? recording->get() : nullptr;
}

void CommandBuffer::launch(const Kernel& kernel, const Grid& grid,
                           std::span<const Argument> arguments) const {
  CommandBufferState& state = recording_of(*this);
  const auto lock = state.lock_to_record();
  const auto copy = private_copy(kernel, state.origin());
  require_queue_context(state.as_submitted(), kernel.context(),
                        {.action = "record", .name = copy->signature.name}, "kernel");
  const detail::LaunchPlan plan =
      plan_launch(*copy, state.queue.device(), grid, arguments, detail::Runs::repeatedly);
  if (std::ranges::count(grid.global_sizes(), 0U) != 0) return;

  for (const Argument& argument : arguments) {
    if (const auto* object = detail::ArgumentAccess::object(argument)) state.keep(*object);
    // Such memory is written once, so one wait now serves every replay.
    if (detail::Object* const writer = detail::ArgumentAccess::writer(argument)) {
      detail::marker({.queue = *writer, .wait_list = {}, .until = Until::finished});
    }
  }
  for (const AnySvm& block : copy->indirect_svm) state.keep(detail::state_of(block));
  state.commands.emplace_back(detail::RecordedLaunch{copy, plan.grid, plan.group});
  ++state.launch_count;
}

void CommandBuffer::record_fill(const detail::BufferRange& to, const void* element) const {
  CommandBufferState& state = recording_of(*this);
  const detail::ByteRange range = checked_bytes(state.as_submitted(), "record a fill", to);
  const ElementType type = to.buffer.element_type();
  if (!detail::is_fill_pattern(type.size())) {
    const AnyBuffer copies(to.buffer.context(), detail::repeated(element, type.size(), to.count),
                           type, MemoryAccess::read_only, state.origin());
    record_copy({copies, 0, to.count}, to);
    return;
  }
  const auto lock = state.lock_to_record();
  if (range.size == 0) return;
  state.keep(detail::state_of(to.buffer));
  state.commands.emplace_back(
      detail::RecordedFill{range, detail::repeated(element, type.size(), 1)});
}

void CommandBuffer::record_copy(const detail::BufferRange& from,
                                const detail::BufferRange& to) const {
  CommandBufferState& state = recording_of(*this);
  const auto lock = state.lock_to_record();
  const auto [source, target] = checked_copy(state.as_submitted(), "record a copy", from, to);
  if (source.size == 0) return;
  state.keep(detail::state_of(from.buffer));
  state.keep(detail::state_of(to.buffer));
  state.commands.emplace_back(detail::RecordedCopy{source, target});
}

Event detail::replay(const Submission& submission, const CommandBuffer& commands) {
  CommandBufferState& state = recording_of(commands);
  const QueueState& own = state_of(state.queue);
  const detail::QueueState& queue = queue_of(submission);
  const CommandSpec command{.action = "replay"};
  require_queue_context(submission, own.context, command, "command buffer");
  if (queue.device != own.device) {
    throw ArgumentError(fmt::format(R"(replay on "{}": the commands were recorded for "{}")",
                                    queue.device.name(), own.device.name()),
                        Status::invalid_device);
  }
  const bool is_own_queue = queue.identity() == own.identity();
  if (state.is_wrapped && !is_own_queue) {
    throw ArgumentError("replay: only its own queue can replay a native command buffer",
                        Status::invalid_command_queue);
  }
  const NativeCommandBuffer* const native = state.finalize(
      state.is_wrapped || (is_own_queue && !driver_of(queue.device).leaks_in_command_buffers));
  for (const auto& object : state.used) {
    keep_while_held_up(submission, *object);
    if (object->kind() != ObjectKind::buffer && object->kind() != ObjectKind::image) continue;
    note_use(queue, static_cast<const MemoryState&>(*object), MemoryUse::write);
  }
  live_counters.launches.fetch_add(state.launch_count, std::memory_order_relaxed);
  return keeping(submission, state.kept_by_replays, [&](const Submission& given) {
    if (native == nullptr) return replay_one_by_one(given, state);
    return enqueue_on_svm(given, state.svm_blocks, command,
                          [&](const EnqueueSlots& slots) { return native->enqueue(slots); });
  });
}

}  // namespace clade
