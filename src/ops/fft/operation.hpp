#pragma once

#include "ops/operation.hpp"

namespace clade::ops::fft {

/// A discrete Fourier transform along the second axis of `[outer, n]` or `[outer, n, inner]`.
struct Transform {
  /// Its complex points, a smooth number. A real transform has twice as many reals on one side, and
  /// one point more on the other.
  std::int64_t length = 1;
  bool is_real = false;
  bool is_inverse = false;
  /// What the plain sums are multiplied by.
  double scale = 1;

  [[nodiscard]] bool takes_reals() const noexcept { return is_real && !is_inverse; }
  [[nodiscard]] bool gives_reals() const noexcept { return is_real && is_inverse; }
};

/// The most points that one kernel transforms, along rows or along columns. A longer transform
/// takes several passes, and must be complex.
[[nodiscard]] std::int64_t longest_pass(const Hardware& hardware, DType dtype, bool along_rows);

class Fourier final : public Operation {
 public:
  explicit Fourier(const Transform& transform) : transform_(transform) {}

  [[nodiscard]] const Transform& transform() const noexcept { return transform_; }

  [[nodiscard]] std::string_view name() const override;
  void write_key(std::vector<std::int64_t>& key) const override;
  [[nodiscard]] graph::Fusing fusing(const graph::Node& node) const override;
  [[nodiscard]] bool can_follow(const graph::Operation& first) const override;
  [[nodiscard]] Routine plan(const Invocation& invocation, const Hardware& hardware) const override;

 private:
  Transform transform_;
};

}  // namespace clade::ops::fft
