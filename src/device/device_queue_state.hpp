#pragma once

#include <clade/device/device_queue.hpp>

#include "device/object.hpp"
#include "device/owned.hpp"

namespace clade::detail {

struct DeviceQueueState final : Object {
  DeviceQueueState(Context owner, Device target, Owned<raw::cl_command_queue> queue, Origin made_at)
      : Object(ObjectKind::device_queue, made_at),
        context(std::move(owner)),
        device(std::move(target)),
        native(std::move(queue)) {}

  [[nodiscard]] const void* identity() const noexcept override { return native.get(); }

  Context context;
  Device device;
  Owned<raw::cl_command_queue> native;
};

inline const DeviceQueueState& state_of(const DeviceQueue& queue) {
  return state_as<DeviceQueueState>(queue);
}

}  // namespace clade::detail
