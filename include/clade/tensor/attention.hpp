#pragma once

#include <clade/tensor/tensor.hpp>

#include <optional>

namespace clade {

/// Which keys each query may see, and how its scores are scaled: `AttentionOptions().causal()`.
class AttentionOptions {
 public:
  AttentionOptions() = default;

  /// A query sees no later key. With fewer queries than keys, the last query is at the last key, as
  /// a cache needs.
  AttentionOptions& causal(bool is_causal = true) {
    is_causal_ = is_causal;
    return *this;
  }
  /// Broadcasts to `[batch, heads, queries, keys]`. A query sees the keys for which bools are true;
  /// floats are added to its scores.
  AttentionOptions& mask(const Tensor& mask) {
    mask_ = mask;
    return *this;
  }
  /// What the products are multiplied by, in place of one over the square root of the width.
  AttentionOptions& scale(double factor) {
    scale_ = factor;
    return *this;
  }

  /// What has been set.
  [[nodiscard]] bool is_causal() const noexcept { return is_causal_; }
  [[nodiscard]] const Tensor& mask() const noexcept { return mask_; }
  [[nodiscard]] std::optional<double> scale() const noexcept { return scale_; }

 private:
  bool is_causal_ = false;
  Tensor mask_;
  std::optional<double> scale_;
};

/// Scaled dot-product attention, `softmax(q k^T / sqrt(width)) v`, on `[batch, heads, length,
/// width]`. The axes before the last two broadcast, and `k` and `v` may have a divisor of the heads
/// of `q`, each serving so many neighbours. A query that may see no key gives zeros.
[[nodiscard]] Tensor attention(const Tensor& q, const Tensor& k, const Tensor& v,
                               const AttentionOptions& options = {});

}  // namespace clade
