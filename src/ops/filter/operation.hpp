#pragma once

#include "ops/operation.hpp"

namespace clade::ops {

/// Folds each window of the first operand, whose dtype has 32 or 64 bits, into one element. A
/// second operand, of the same dtype, has a weight for each tap.
class Filter final : public Operation {
 public:
  enum class Fold : std::uint8_t { sum, minimum, maximum, rank };
  /// With `none`, only the windows that lie wholly inside count. The others are as in `PadMode`,
  /// give a result of the input's shape, and need each size to be at most its axis's extent.
  enum class Border : std::uint8_t { none, edge, reflect, symmetric, wrap };

  struct Settings {
    Fold fold = Fold::sum;
    /// For each axis, of which there are from two to `most_axes`.
    std::vector<std::int64_t> sizes{};
    Border border = Border::none;
    /// With a border, for each axis: the taps that come before the element.
    std::vector<std::int64_t> before{};
    /// Whether a weight of 0 leaves its tap out, even if that is NaN.
    bool skips_zeros = true;
    /// The distance between two taps along the last axis.
    std::int64_t dilation = 1;
    /// For `rank`, which takes unsigned integers below 2 to the power of `bits`: how many of the
    /// sorted taps come before the result.
    std::int64_t rank = 0;
    std::int64_t bits = 1;
  };

  static constexpr std::size_t most_axes = 18;
  static constexpr std::int64_t most_dilation = 8;

  explicit Filter(Settings settings) : settings_(std::move(settings)) {}

  [[nodiscard]] const Settings& settings() const noexcept { return settings_; }

  [[nodiscard]] std::string_view name() const override { return "filter"; }
  void write_key(std::vector<std::int64_t>& key) const override;
  [[nodiscard]] graph::Fusing fusing(const graph::Node& /*node*/) const override {
    return {.loads = true, .epilogue = true, .walks_rows = true};
  }
  [[nodiscard]] Routine plan(const Invocation& invocation, const Hardware& hardware) const override;

 private:
  Settings settings_;
};

}  // namespace clade::ops
