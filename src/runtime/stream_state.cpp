#include "runtime/stream_state.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/fork.hpp"
#include "base/system.hpp"
#include "device/device_state.hpp"
#include "device/requirements.hpp"
#include "queue/queue_state.hpp"
#include "runtime/group_too_large.hpp"

namespace clade::detail {
namespace {

constexpr std::size_t launches_per_marker = 256;

void require_group_within_limit(const Kernel& kernel, const Device& device, const Grid& grid) {
  const std::size_t items = grid.local_sizes().front();
  const std::size_t limit = kernel.limits(device).max_work_group_size;
  if (items <= limit) return;
  throw GroupTooLarge(
      fmt::format("launch \"{}\": a group of {} work-items is over this kernel's limit of {}",
                  kernel.name(), items, limit),
      limit);
}

}  // namespace

StreamState::StreamState(Queue queue)
    : queue_(std::move(queue)),
      pool_(std::make_shared<MemoryPool>(queue_.context(), queue_.device())),
      has_doubles_(queue_.device().supports(Feature::fp64)),
      checks_(queue_),
      programs_(queue_.context(), queue_.device()) {
  if (!queue_.is_in_order()) {
    throw ArgumentError(
        "make a Stream: the queue is out-of-order, but a stream needs an in-order one");
  }
  const Device device = queue_.device();
  require_minimum(device, "make a Stream");
  set_limits({});
  if (!device.is_cpu() && !device.info<DeviceInfo::host_unified_memory>()) {
    staging_ = std::make_unique<Staging>(queue_);
  }
}

StreamState& StreamState::of(const Stream& stream) {
  if (!stream) throw ArgumentError("use a Stream: the handle is empty");
  refuse_if_forked("use", "a Stream");
  return *stream.state_;
}

Faults StreamState::upload(std::span<const std::byte> from, const Buffer<std::byte>& to) {
  const Blocking blocking;
  if (!staging_) drain_interruptibly();
  Faults faults;
  submit([&](const Queue& queue) {
    if (!staging_) return queue.write(to, from);
    faults = Faults(staging_->upload(from, to)).pruned();
  });
  return faults;
}

void StreamState::download(const Buffer<std::byte>& from, std::span<std::byte> to) {
  const Blocking blocking;
  drain_interruptibly();
  submit([&](const Queue& queue) {
    staging_ ? staging_->download(from, to) : queue.read_into(from, to);
  });
}

void StreamState::drain_interruptibly() {
  if (has_blocking_hooks()) wait_interruptibly(queue_.marker());
}

void StreamState::shrink_plans(std::size_t plans) {
  if (plans_) plans_->shrink_to(plans);
}

void StreamState::set_limits(const StreamLimits& limits) {
  limits_ = limits;
  if (limits.memory_bytes == StreamLimits::automatic) {
    limits_.memory_bytes = queue_.device().limits().global_memory_bytes;
    // A CPU's buffers count towards the process's own limit, at which PoCL aborts.
    if (queue_.device().is_cpu()) {
      limits_.memory_bytes = std::min(limits_.memory_bytes, address_space_limit() / 2);
    }
  }
  if (limits.pooled_bytes == StreamLimits::automatic)
    limits_.pooled_bytes = limits_.memory_bytes / 4;
  if (limits.table_bytes == StreamLimits::automatic)
    limits_.table_bytes = limits_.memory_bytes / 16;
  memory_limit_ = limits_.memory_bytes;
  host_elements_ =
      static_cast<std::int64_t>(std::min<std::size_t>(limits.host_elements, INT32_MAX));
  tables_.set_limit(limits_.table_bytes);
  pool_->set_limits(limits_);
  programs_.set_limit(limits.programs);
  shrink_plans(limits.plans);
}

StreamUsage StreamState::usage() const {
  StreamUsage usage = pool_->usage();
  usage.programs = programs_.size();
  usage.plans = plans_ ? plans_->plan_count() : 0;
  usage.table_bytes = tables_.bytes();
  return usage;
}

void StreamState::trim() {
  pool_->trim();
  pool_->reset_peak();
  if (staging_) staging_->trim();
  programs_.clear();
  tables_.clear();
  shrink_plans(0);
}

void StreamState::launch(const Kernel& kernel, const Grid& grid,
                         std::span<const Argument> arguments) {
  // A driver need not refuse a group over the kernel's limit, so that is checked here. Only a
  // driver that is known to understate the limit gets to try first.
  const Device& device = state_of(queue_).device;
  if (!driver_of(device).understates_kernel_groups)
    require_group_within_limit(kernel, device, grid);
  throttle();
  try {
    submit([&](const Queue& queue) { queue.launch(kernel, grid, arguments); });
  } catch (const ArgumentError& error) {
    if (error.status() == Status::invalid_work_group_size) {
      require_group_within_limit(kernel, device, grid);
    }
    throw;
  }
}

void StreamState::throttle() {
  if (++launches_ % launches_per_marker != 0) return;
  Event& slot = markers_[launches_ / launches_per_marker % markers_.size()];
  if (const Event oldest = std::exchange(slot, queue_.marker())) wait_interruptibly(oldest);
}

}  // namespace clade::detail
