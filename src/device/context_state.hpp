#pragma once

#include <clade/device/context.hpp>

#include "device/device_state.hpp"
#include "device/object.hpp"
#include "device/owned.hpp"

#include <string_view>
#include <vector>

namespace clade::detail {

struct ContextState final : Object {
  ContextState(Owned<raw::cl_context> context, std::vector<Device> members, Origin made_at)
      : Object(ObjectKind::context, made_at),
        devices(std::move(members)),
        native(std::move(context)) {}

  [[nodiscard]] const void* identity() const noexcept override { return native.get(); }

  /// As they were given: PoCL reports a context of two sub-devices as having one.
  std::vector<Device> devices;
  Owned<raw::cl_context> native;
};

inline const ContextState& state_of(const Context& context) {
  return state_as<ContextState>(context);
}

/// All devices of a context have one driver.
inline const DriverFacts& driver_of(const Context& context) {
  return driver_of(state_of(context).devices.front());
}

/// Throws unless the device is one of the context's.
void require_member(const Context& context, const Device& device, std::string_view action);

}  // namespace clade::detail
