#include "queue/native_command_buffer.hpp"

#include <array>

namespace clade::detail {
namespace {

using raw::cl_sync_point_khr;

// Fill and copy gained a `properties` parameter in this revision.
constexpr Version revision_with_properties{0, 9, 5};
// From this one on, a command buffer may be enqueued while it is pending without a flag for that.
constexpr Version revision_without_pending_state{0, 9, 8};

// Puts commands into a native command buffer, each behind the one before.
class NativeRecorder {
 public:
  NativeRecorder(raw::cl_platform_id platform, Version revision, raw::cl_command_buffer_khr buffer)
      : platform_(platform), functions_(platform), revision_(revision), buffer_(buffer) {}

  void add(const Recorded& command) {
    const Status status = std::visit([this](const auto& each) { return call(each); }, command);
    raw::check(status, "record command {}", count_);
    previous_ = next_;
    ++count_;
  }

 private:
  [[nodiscard]] std::uint32_t wait_count() const { return count_ == 0 ? 0 : 1; }
  [[nodiscard]] const cl_sync_point_khr* wait_list() const {
    return count_ == 0 ? nullptr : &previous_;
  }

  // Calls a function as it was before it had `properties`.
  template <class... Own>
  Status call_early_form(raw::Command command, Own... own) {
    using Function =
        Status (*)(raw::cl_command_buffer_khr, raw::cl_command_queue, Own..., std::uint32_t,
                   const cl_sync_point_khr*, cl_sync_point_khr*, raw::cl_mutable_command_khr*);
    const auto function = reinterpret_cast<Function>(
        raw::get_extension_function_address_for_platform(platform_, to_string(command).c_str()));
    if (function == nullptr) return Status::invalid_operation;
    return function(buffer_, nullptr, own..., wait_count(), wait_list(), &next_, nullptr);
  }

  Status call(const RecordedLaunch& launch) {
    return functions_.command_nd_range_kernel_khr(
        buffer_, nullptr, nullptr, launch.kernel->native.get(),
        static_cast<std::uint32_t>(launch.grid.rank()), launch.grid.offsets().data(),
        launch.grid.global_sizes().data(), local_sizes(launch.group), wait_count(), wait_list(),
        &next_, nullptr);
  }

  Status call(const RecordedFill& fill) {
    const void* const pattern = fill.pattern.data();
    if (revision_ < revision_with_properties) {
      return call_early_form(raw::Command::command_fill_buffer_khr, fill.to.memory, pattern,
                             fill.pattern.size(), fill.to.offset, fill.to.size);
    }
    return functions_.command_fill_buffer_khr(buffer_, nullptr, nullptr, fill.to.memory, pattern,
                                              fill.pattern.size(), fill.to.offset, fill.to.size,
                                              wait_count(), wait_list(), &next_, nullptr);
  }

  Status call(const RecordedCopy& copy) {
    if (revision_ < revision_with_properties) {
      return call_early_form(raw::Command::command_copy_buffer_khr, copy.from.memory,
                             copy.to.memory, copy.from.offset, copy.to.offset, copy.from.size);
    }
    return functions_.command_copy_buffer_khr(
        buffer_, nullptr, nullptr, copy.from.memory, copy.to.memory, copy.from.offset,
        copy.to.offset, copy.from.size, wait_count(), wait_list(), &next_, nullptr);
  }

  raw::cl_platform_id platform_;
  raw::Extensions functions_;
  Version revision_;
  raw::cl_command_buffer_khr buffer_;
  std::size_t count_ = 0;
  cl_sync_point_khr previous_ = 0;
  cl_sync_point_khr next_ = 0;
};

std::unique_ptr<NativeCommandBuffer> record_natively(const QueueState& queue, Version revision,
                                                     std::span<const Recorded> commands) {
  raw::cl_platform_id platform = queue.device.platform().native();
  const raw::Extensions functions(platform);
  const std::array<raw::cl_command_buffer_properties_khr, 3> repeatable{
      static_cast<std::uint64_t>(raw::CommandBufferPropertyKhr::flags_khr),
      static_cast<std::uint64_t>(raw::CommandBufferFlagsKhr::simultaneous_use_khr), 0};
  raw::cl_command_queue native_queue = queue.native.get();
  Status status{};
  raw::cl_command_buffer_khr created = functions.create_command_buffer_khr(
      1, &native_queue, revision < revision_without_pending_state ? repeatable.data() : nullptr,
      &status);
  raw::check(status, "create a command buffer");
  auto buffer = std::make_unique<NativeCommandBuffer>(queue.device, created);
  NativeRecorder recorder(platform, revision, created);
  for (const Recorded& command : commands) recorder.add(command);
  raw::check(functions.finalize_command_buffer_khr(created), "finalize a command buffer");
  return buffer;
}

}  // namespace

NativeCommandBuffer::NativeCommandBuffer(const Device& device, raw::cl_command_buffer_khr owned)
    : functions_(device.platform().native()), native_(owned) {}

NativeCommandBuffer::~NativeCommandBuffer() {
  const Status status = functions_.release_command_buffer_khr(native_);
  if (status != Status::success) {
    log(LogLevel::warning, "release a command buffer: {}", to_string(status));
  }
}

std::unique_ptr<NativeCommandBuffer> NativeCommandBuffer::record(
    const QueueState& queue, std::span<const Recorded> commands) {
  // Without its revision, the functions' parameters are not known.
  const auto revision = queue.device.extension_version("cl_khr_command_buffer");
  if (!revision || commands.empty() || !queue.options.is_in_order()) return nullptr;
  try {
    return record_natively(queue, *revision, commands);
  } catch (const Error& refusal) {
    // A driver may refuse a kind of queue, or a kernel that prints or enqueues.
    log(LogLevel::info, "{}; the commands are replayed one by one", refusal.what());
    return nullptr;
  }
}

Status NativeCommandBuffer::enqueue(const EnqueueSlots& slots) const {
  return functions_.enqueue_command_buffer_khr(0, nullptr, native_, slots.wait_count,
                                               slots.wait_list, slots.event);
}

}  // namespace clade::detail
