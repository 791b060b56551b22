#pragma once

#include <clade/device/event.hpp>

#include "device/object.hpp"
#include "device/owned.hpp"

#include <memory>
#include <mutex>

namespace clade::detail {

struct EventState final : Object {
  EventState(Owned<raw::cl_event> event, Origin made_at)
      : Object(ObjectKind::event, made_at), native(std::move(event)) {}

  [[nodiscard]] const void* identity() const noexcept override { return native.get(); }

  Owned<raw::cl_event> native;

  /// These are made when somebody first asks for the future. The driver's callback shares the
  /// promise alone, so that no OpenCL object is ever released on a driver's thread.
  std::once_flag watched;
  std::shared_ptr<Promise<void>> promise;
  Future<void> future;
};

inline EventState& state_of(const Event& event) { return state_as<EventState>(event); }

/// Negative for a command that failed, 0 for one that succeeded, and positive until then.
[[nodiscard]] std::int32_t execution_status(raw::cl_event event);

}  // namespace clade::detail
