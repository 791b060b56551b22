#include <clade/base/error.hpp>
#include <clade/ops/array_view.hpp>

#include <fmt/format.h>

#include <utility>

#include "compiler/index_form.hpp"
#include "graph/axes.hpp"

namespace clade::ops {
namespace {

Offsets row_major_strides(const Shape& shape) {
  static_cast<void>(graph::checked_element_count(shape));
  std::vector<std::int64_t> strides(shape.rank());
  std::int64_t stride = 1;
  for (std::size_t axis = shape.rank(); axis-- > 0;) {
    strides[axis] = stride;
    stride = (compiler::Size(stride) * shape[axis]).value();
  }
  return strides;
}

}  // namespace

ArrayView::ArrayView(const AnyBuffer& buffer, const Shape& shape)
    : ArrayView(buffer, shape, row_major_strides(shape)) {}

ArrayView::ArrayView(AnyBuffer buffer, Shape shape, Offsets strides, std::int64_t offset)
    : buffer_(std::move(buffer)),
      shape_(std::move(shape)),
      strides_(std::move(strides)),
      offset_(offset) {
  if (strides_.size() != shape_.rank()) {
    throw ShapeError(fmt::format("make an ArrayView: shape {} needs {} strides, but got {}",
                                 to_string(shape_), shape_.rank(), to_string(strides_)));
  }
  const std::size_t size = buffer_.size();
  if (graph::checked_element_count(shape_) == 0) return;
  compiler::Interval reach{offset, offset};
  for (std::size_t axis = 0; axis < shape_.rank(); ++axis) {
    compiler::Size& end = strides_[axis] < 0 ? reach.low : reach.high;
    end += compiler::Size(shape_[axis] - 1) * strides_[axis];
  }
  if (!reach.within(static_cast<std::int64_t>(size))) {
    throw ShapeError(fmt::format(
        "make an ArrayView: shape {} with strides {} reaches elements {} to {}, but "
        "the buffer has {}",
        to_string(shape_), to_string(strides_), reach.low.value(), reach.high.value(), size));
  }
}

ArrayView ArrayView::matrix_transpose() const {
  const Axes order = graph::matrix_transpose_order(shape_);
  const auto swapped = [&](const detail::IntegerList& list) {
    std::vector<std::int64_t> values;
    for (const std::int64_t axis : order) values.push_back(list[static_cast<std::size_t>(axis)]);
    return values;
  };
  return {buffer_, swapped(shape_), swapped(strides_), offset_};
}

}  // namespace clade::ops
