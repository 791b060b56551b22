#include <clade/queue/queue.hpp>

#include "base/trace.hpp"
#include "device/context_state.hpp"
#include "device/query.hpp"
#include "queue/enqueue.hpp"

namespace clade {
namespace {

using QueueFlags = raw::CommandQueueProperties;

QueueFlags queue_flags(const Device& device, const QueueOptions& options) {
  const bool records_times = options.is_profiling() || detail::is_tracing();
  const QueueFlags flags = records_times ? QueueFlags::profiling_enable : QueueFlags{};
  if (options.is_in_order()) return flags;
  const auto offered = detail::query<QueueFlags>(raw::get_device_info, device.native(),
                                                 DeviceInfo::queue_properties);
  if (!contains(offered, QueueFlags::out_of_order_exec_mode_enable)) {
    throw Unsupported(
        fmt::format("create a queue: \"{}\" has no out-of-order queues", device.name()),
        Status::invalid_queue_properties);
  }
  return flags | QueueFlags::out_of_order_exec_mode_enable;
}

detail::Owned<raw::cl_command_queue> create_native_queue(const Context& context,
                                                         const Device& device,
                                                         const QueueOptions& options) {
  detail::require_member(context, device, "create a queue");
  Status status{};
  detail::Owned<raw::cl_command_queue> queue(raw::create_command_queue(
      context.native(), device.native(), queue_flags(device, options), &status));
  raw::check(status, "create a queue on \"{}\"", device.name());
  return queue;
}

template <class T>
T ask_queue(raw::cl_command_queue queue, raw::CommandQueueInfo what) {
  return detail::query<T>(raw::get_command_queue_info, queue, what);
}

}  // namespace

Queue::Queue(const Context& context, const QueueOptions& options, Origin origin)
    : Queue(context, context.device(), options, origin) {}

Queue::Queue(const Context& context, const Device& device, const QueueOptions& options,
             Origin origin)
    : Handle(std::make_shared<detail::QueueState>(
          context, device, create_native_queue(context, device, options), options, origin)) {}

Queue Queue::retain(raw::cl_command_queue queue, Origin origin) {
  return adopt(detail::retained(queue), origin);
}

Queue Queue::adopt(raw::cl_command_queue queue, Origin origin) {
  using Info = raw::CommandQueueInfo;
  auto owned = detail::adopted(queue);
  const auto flags = ask_queue<QueueFlags>(queue, Info::properties);
  return detail::make_handle<Queue, detail::QueueState>(
      Context::retain(ask_queue<raw::cl_context>(queue, Info::context), origin),
      Device::retain(ask_queue<raw::cl_device_id>(queue, Info::device), origin), std::move(owned),
      QueueOptions()
          .profiling(contains(flags, QueueFlags::profiling_enable))
          .out_of_order(contains(flags, QueueFlags::out_of_order_exec_mode_enable)),
      origin);
}

raw::cl_command_queue Queue::native() const { return detail::state_of(*this).native.get(); }

Context Queue::context() const { return detail::state_of(*this).context; }

Device Queue::device() const { return detail::state_of(*this).device; }

bool Queue::is_in_order() const { return detail::state_of(*this).options.is_in_order(); }

bool Queue::is_profiling() const { return detail::state_of(*this).options.is_profiling(); }

QueueAfter Queue::after(std::span<const Event> events) const {
  return {*this, std::vector<Event>(events.begin(), events.end())};
}

void Queue::flush() const { raw::check(raw::flush(native()), "flush a queue"); }

void Queue::finish() const { detail::finish(detail::state_of(*this)); }

}  // namespace clade
