#pragma once

#include <clade/tensor/tensor.hpp>

#include <vector>

#include "graph/views.hpp"

namespace clade::autodiff {

/// A sum of terms, some of which are zero outside a slice.
class Cotangent {
 public:
  void add(const Tensor& term) { whole_ = whole_.has_value() ? whole_ + term : term; }
  void add(std::vector<graph::AxisRange> ranges, const Tensor& values);

  /// Slices that do not overlap, as those of a `split`, are laid side by side rather than added.
  [[nodiscard]] Tensor total(const Shape& shape);

 private:
  struct Patch {
    /// With positive steps.
    std::vector<graph::AxisRange> ranges;
    Tensor values;
  };

  [[nodiscard]] Tensor side_by_side(const Shape& shape, std::size_t axis);

  Tensor whole_;
  std::vector<Patch> patches_;
};

}  // namespace clade::autodiff
