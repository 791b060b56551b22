#pragma once

#include "ops/operation.hpp"
#include "ops/sort/plan.hpp"

namespace clade::ops {

/// Without a payload it gives the sorted keys, with indices those alone, and with values both. The
/// result's extent along the axis is how many of the first are wanted.
class Sort final : public Operation {
 public:
  Sort(std::size_t axis, Order order, Payload payload)
      : axis_(axis), order_(order), payload_(payload) {}

  [[nodiscard]] std::size_t axis() const noexcept { return axis_; }
  [[nodiscard]] Order order() const noexcept { return order_; }

  [[nodiscard]] std::string_view name() const override;
  void write_key(std::vector<std::int64_t>& key) const override { add_to_key(key, axis_, order_); }
  [[nodiscard]] graph::Fusing fusing(const graph::Node& /*node*/) const override {
    return {.loads = true, .epilogue = payload_ != Payload::values};
  }
  [[nodiscard]] double bound_magnitude(const graph::Node& node) const override;
  [[nodiscard]] Routine plan(const Invocation& invocation, const Hardware& hardware) const override;

 private:
  std::size_t axis_;
  Order order_;
  Payload payload_;
};

}  // namespace clade::ops
