#pragma once

#include <clade/tensor/tensor.hpp>

#include <span>
#include <string_view>
#include <vector>

#include "graph/views.hpp"

namespace clade::detail {

/// What subscripts pick from a shape, by NumPy's rules. Integers, slices and new axes give a view,
/// in which the axes that tensors index are still whole; those of one mask count as one.
class Subscripts {
 public:
  struct IndexedAxis {
    /// Of the view.
    std::size_t axis;
    /// Integers, or a flat mask.
    Tensor indices;
  };

  /// With the indexed axes moved together and merged, the view is `[before, extent, after]`.
  struct Gathering {
    Shape folded;
    /// A vector of positions along the middle axis.
    Tensor positions;
    Shape result;
  };

  Subscripts(const Tensor& whole, std::span<const Subscript> subscripts);

  /// One for each axis of the whole.
  [[nodiscard]] const std::vector<graph::AxisRange>& ranges() const noexcept { return ranges_; }
  [[nodiscard]] const std::vector<IndexedAxis>& indexed() const noexcept { return indexed_; }
  [[nodiscard]] Shape view_shape() const { return extents_; }
  /// Whether the view has all elements, and in their order.
  [[nodiscard]] bool views_all() const noexcept { return views_all_; }
  /// Whether folding moves no axis.
  [[nodiscard]] bool folds_in_place() const;
  [[nodiscard]] bool is_one_mask() const;

  /// These take a tensor of the whole's shape.
  [[nodiscard]] Tensor view(const Tensor& whole) const;
  [[nodiscard]] Tensor gather(const Tensor& whole, const Gathering& gathering) const;

  /// There must be indexed axes. It evaluates the masks.
  [[nodiscard]] Gathering gathering() const;

 private:
  void add_integer(std::int64_t position);
  void add_slice(const Slice& slice);
  void add_tensor(const Tensor& indices);
  [[nodiscard]] std::vector<std::int64_t> folding_order() const;

  Shape whole_;
  std::vector<graph::AxisRange> ranges_;
  std::vector<std::int64_t> extents_;
  std::vector<IndexedAxis> indexed_;
  /// How many of the view's other axes come before the indices' own in the result.
  std::size_t place_ = 0;
  bool views_all_ = true;
};

/// Broadcasts values to the shape of the elements that they are assigned to. As in NumPy, they may
/// have extra leading axes of extent 1.
[[nodiscard]] Tensor broadcast_for_assignment(std::string_view action, const Tensor& values,
                                              const Shape& shape);

}  // namespace clade::detail
