#include <clade/tensor/creation.hpp>
#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/indexing.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "graph/axes.hpp"
#include "graph/promotion.hpp"
#include "graph/scalars.hpp"
#include "ops/sort/plan.hpp"
#include "tensor/operands.hpp"
#include "tensor/positions.hpp"
#include "tensor/scatter.hpp"

namespace clade {
namespace {

using graph::Scattering;

Scalar empty_segment(Scattering how, DType dtype) {
  if (how == Scattering::add) return 0;
  const bool is_min = how == Scattering::min;
  if (dtype == DType::boolean) return is_min;
  if (graph::is_floating(dtype)) return is_min ? INFINITY : -INFINITY;
  return is_min ? graph::highest(dtype) : graph::lowest(dtype);
}

Tensor reduce_segments(std::string_view action, Scattering how, const Tensor& values,
                       const Tensor& ids, std::int64_t count, OutOfRange outside) {
  const Stream& stream = detail::common_stream(action, std::array<Operand, 2>{values, ids});
  if (how != Scattering::add) ops::require_ordered(action, values.dtype());
  if (count < 0 || ids.rank() > values.rank() ||
      !std::equal(ids.shape().begin(), ids.shape().end(), values.shape().begin())) {
    throw ShapeError(fmt::format(
        "{}: the ids {} must have the shape of the leading axes of {}, and count {} be at least 0",
        action, to_string(ids.shape()), to_string(values.shape()), count));
  }
  std::vector<std::int64_t> extents{ids.size()};
  extents.insert(extents.end(), values.shape().begin() + ids.rank(), values.shape().end());
  const Shape column = graph::vector_shape(extents.size(), 0, ids.size());
  const auto [positions, valid] = detail::resolve_indices(action, ids.reshape(column), count,
                                                          outside, detail::Negative::is_outside);
  const DType dtype = how == Scattering::add ? graph::summed_dtype(values.dtype()) : values.dtype();
  const DType wide = detail::atomic_dtype(dtype);
  const Tensor nothing = full({}, empty_segment(how, dtype), wide, stream);
  Tensor updates = values.reshape(extents).astype(wide);
  if (valid.has_value()) updates = where(valid, updates, nothing);
  extents.front() = count;
  return detail::scatter(how, nothing.broadcast(extents), positions, updates, 0).astype(dtype);
}

}  // namespace

Tensor segment_sum(const Tensor& values, const Tensor& ids, std::int64_t count,
                   OutOfRange outside) {
  return reduce_segments("segment_sum", Scattering::add, values, ids, count, outside);
}

Tensor segment_min(const Tensor& values, const Tensor& ids, std::int64_t count,
                   OutOfRange outside) {
  return reduce_segments("segment_min", Scattering::min, values, ids, count, outside);
}

Tensor segment_max(const Tensor& values, const Tensor& ids, std::int64_t count,
                   OutOfRange outside) {
  return reduce_segments("segment_max", Scattering::max, values, ids, count, outside);
}

}  // namespace clade
