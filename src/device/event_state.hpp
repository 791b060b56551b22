#pragma once

#include <clade/device/event.hpp>

#include "device/object.hpp"
#include "device/progress.hpp"

#include <memory>
#include <mutex>

namespace clade::detail {

struct EventState final : Object {
  EventState(Progress command, Origin made_at)
      : Object(ObjectKind::event, made_at), progress(std::move(command)) {}
  ~EventState() override;

  [[nodiscard]] const void* identity() const noexcept override { return progress.event.get(); }

  const Progress progress;
  /// Set for a `UserEvent`. Unless it is foreign, nobody can end it once its last handle is gone.
  std::shared_ptr<TrackedUserEvent> user_event;

  /// These are made when somebody first asks for the future. The driver's callback shares the
  /// promise alone, so that no OpenCL object is ever released on a driver's thread.
  std::once_flag watched;
  std::shared_ptr<Promise<void>> promise;
  Future<void> future;
};

inline EventState& state_of(const Event& event) { return state_as<EventState>(event); }

}  // namespace clade::detail
