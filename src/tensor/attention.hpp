#pragma once

#include <clade/tensor/tensor.hpp>

#include <span>

namespace clade::detail {

/// The settings of the recorded function `attention`. Its inputs are q, k and v, with one batch
/// shape and dtype, and perhaps a mask.
struct Scoring {
  bool is_causal = false;
  double scale = 1;
};

/// What attention takes the softmax of.
struct AttentionScores {
  /// With `by_keys`, these have a row for each key. `shifts` have a row for each query, and are
  /// subtracted one after the other. The mask may be an empty handle.
  AttentionScores(const Tensor& q, const Tensor& k, const Tensor& mask, Scoring scoring,
                  bool by_keys = false, std::span<const Tensor> shifts = {});

  /// These are at least f32.
  Tensor products;
  Tensor scores;
  /// Where a query sees a key; empty if it always does.
  Tensor is_visible;
};

}  // namespace clade::detail
