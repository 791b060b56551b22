#pragma once

#include "ops/operation.hpp"
#include "ops/select/plan.hpp"

namespace clade::ops {

/// An operation whose integers are positions or counts within its first operand.
class Selection : public Operation {
 public:
  void write_key(std::vector<std::int64_t>& /*key*/) const override {}
  [[nodiscard]] double bound_magnitude(const graph::Node& node) const override {
    return static_cast<double>(node.inputs().front()->element_count());
  }
};

/// Its operands are the sorted array and the keys.
class Search final : public Selection {
 public:
  explicit Search(Side side) : side_(side) {}

  [[nodiscard]] Side side() const noexcept { return side_; }

  [[nodiscard]] std::string_view name() const override { return "searchsorted"; }
  void write_key(std::vector<std::int64_t>& key) const override { add_to_key(key, side_); }
  [[nodiscard]] Routine plan(const Invocation& invocation, const Hardware& hardware) const override;

 private:
  Side side_;
};

/// Its operands are the values and the edges.
class Histogram final : public Selection {
 public:
  [[nodiscard]] std::string_view name() const override { return "histogram"; }
  [[nodiscard]] Routine plan(const Invocation& invocation, const Hardware& hardware) const override;
};

/// Its operand is a mask.
class FlatNonzero final : public Selection {
 public:
  [[nodiscard]] std::string_view name() const override { return "flatnonzero"; }
  [[nodiscard]] Routine plan(const Invocation& invocation, const Hardware& hardware) const override;
};

/// Its operands are the elements and a mask.
class Compact final : public Operation {
 public:
  [[nodiscard]] std::string_view name() const override { return "compact"; }
  void write_key(std::vector<std::int64_t>& /*key*/) const override {}
  [[nodiscard]] Routine plan(const Invocation& invocation, const Hardware& hardware) const override;
};

}  // namespace clade::ops
