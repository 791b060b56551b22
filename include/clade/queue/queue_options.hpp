#pragma once

#include <clade/device/properties.hpp>

#include <utility>

namespace clade {

/// How a queue works: `Queue(context, QueueOptions().profiling())`.
class QueueOptions {
 public:
  /// Records when each command runs, for `Event::times`.
  QueueOptions& profiling(bool enabled = true) noexcept {
    profiling_ = enabled;
    return *this;
  }

  /// Lets commands run in any order that their wait lists allow.
  QueueOptions& out_of_order(bool enabled = true) noexcept {
    out_of_order_ = enabled;
    return *this;
  }

  /// Further properties, such as `QueueProperty::priority_khr`. Any at all need OpenCL 2.0.
  QueueOptions& properties(QueueProperties list) noexcept {
    properties_ = std::move(list);
    return *this;
  }

  [[nodiscard]] const QueueProperties& properties() const noexcept { return properties_; }
  [[nodiscard]] bool is_profiling() const noexcept { return profiling_; }
  [[nodiscard]] bool is_in_order() const noexcept { return !out_of_order_; }

 private:
  bool profiling_ = false;
  bool out_of_order_ = false;
  QueueProperties properties_;
};

}  // namespace clade
