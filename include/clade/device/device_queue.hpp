#pragma once

#include <clade/device/context.hpp>
#include <clade/device/handle.hpp>
#include <clade/device/info.hpp>

#include <cstddef>

namespace clade {

/// A queue on a device, in which kernels enqueue commands with `enqueue_kernel`; the host cannot.
/// It serves a `queue_t` parameter. Needs `Feature::device_queues`.
class DeviceQueue : public Handle<ObjectKind::device_queue> {
 public:
  DeviceQueue() = default;

  /// A `size_bytes` of 0 is the size that the device prefers.
  DeviceQueue(const Context& context, const Device& device, std::size_t size_bytes = 0,
              Origin origin = Origin::current());

  /// The queue that `get_default_queue()` gives to kernels. It is made unless it exists, and lasts
  /// as long as a handle to it does.
  [[nodiscard]] static DeviceQueue default_for(const Context& context, const Device& device,
                                               std::size_t size_bytes = 0,
                                               Origin origin = Origin::current());

  [[nodiscard]] static DeviceQueue retain(raw::cl_command_queue queue,
                                          Origin origin = Origin::current());
  [[nodiscard]] static DeviceQueue adopt(raw::cl_command_queue queue,
                                         Origin origin = Origin::current());
  [[nodiscard]] raw::cl_command_queue native() const;

  [[nodiscard]] Context context() const;
  [[nodiscard]] Device device() const;

  /// Puts this queue in the place of the default one, on a device that allows it.
  void make_default() const;

  /// Asks the driver: `queue.info<CommandQueueInfo::size>()`.
  template <CommandQueueInfo Query>
  [[nodiscard]] InfoType<Query> info() const {
    return detail::ask<Query>(native());
  }
};

}  // namespace clade
