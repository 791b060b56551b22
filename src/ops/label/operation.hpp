#pragma once

#include "ops/operation.hpp"

namespace clade::ops {

/// For each true element, the row-major position of the first one in its component; else -1. The
/// last element along each axis but the first must be false.
class ConnectedComponents final : public Operation {
 public:
  static constexpr std::int64_t most_elements = max_narrow_index;

  /// Takes the steps along each axis to each neighbour that comes earlier.
  explicit ConnectedComponents(std::vector<std::vector<std::int8_t>> neighbours)
      : neighbours_(std::move(neighbours)) {}

  [[nodiscard]] const std::vector<std::vector<std::int8_t>>& neighbours() const noexcept {
    return neighbours_;
  }

  [[nodiscard]] std::string_view name() const override { return "label"; }
  void write_key(std::vector<std::int64_t>& key) const override;
  [[nodiscard]] Routine plan(const Invocation& invocation, const Hardware& hardware) const override;

 private:
  std::vector<std::vector<std::int8_t>> neighbours_;
};

}  // namespace clade::ops
