#pragma once

#include <clade/tensor/tensor.hpp>

#include <optional>

namespace clade {

/// Which keys each query may see, and how its scores are scaled: `AttentionOptions().causal()`.
class AttentionOptions {
 public:
  AttentionOptions() = default;

  /// A query sees no later key. With fewer queries than keys, the last query is aligned with the
  /// last key, as a key-value cache needs.
  AttentionOptions& causal(bool is_causal = true) {
    is_causal_ = is_causal;
    return *this;
  }
  /// A mask that broadcasts to `[batch, heads, queries, keys]`. With bools, a query sees the keys
  /// for which it is true. Floats are added to the scores.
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
/// width]`. The axes before the last two broadcast. For grouped-query attention, the number of
/// heads in `k` and `v` may divide that in `q`; each then serves consecutive query heads. A query
/// that may see no key gives zeros.
[[nodiscard]] Tensor attention(const Tensor& q, const Tensor& k, const Tensor& v,
                               const AttentionOptions& options = {});

}  // namespace clade
