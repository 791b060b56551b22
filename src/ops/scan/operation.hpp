#pragma once

#include "ops/operation.hpp"
#include "ops/scan/plan.hpp"

namespace clade::ops {

class Scan final : public Operation {
 public:
  Scan(std::size_t axis, ScanOperator combine) : axis_(axis), combine_(std::move(combine)) {}

  [[nodiscard]] std::size_t axis() const noexcept { return axis_; }
  [[nodiscard]] const ScanOperator& combine() const noexcept { return combine_; }

  [[nodiscard]] std::string_view name() const override { return "scan"; }
  void write_key(std::vector<std::int64_t>& key) const override;
  [[nodiscard]] graph::Fusing fusing(const graph::Node& node) const override {
    // The helpers of a user's operator could clash with those of a fused formula.
    if (combine_.function && !combine_.function->helpers.empty()) return {};
    const bool walks_rows = axis_ + 1 == node.shape().rank();
    return {.loads = true, .epilogue = true, .walks_rows = walks_rows, .reduces = walks_rows};
  }
  [[nodiscard]] Routine plan(const Invocation& invocation, const Hardware& hardware) const override;

 private:
  std::size_t axis_;
  ScanOperator combine_;
};

}  // namespace clade::ops
