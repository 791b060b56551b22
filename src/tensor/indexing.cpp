#include <clade/tensor/creation.hpp>
#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/indexing.hpp>

#include <fmt/format.h>

#include <array>

#include "graph/axes.hpp"
#include "graph/promotion.hpp"
#include "graph/views.hpp"
#include "tensor/access.hpp"
#include "tensor/arithmetic.hpp"
#include "tensor/conversion.hpp"
#include "tensor/operands.hpp"
#include "tensor/positions.hpp"
#include "tensor/scatter.hpp"

namespace clade {
namespace {

using detail::node_of;
using detail::resolve_indices;
using detail::zero_unless;

// The shape to which two shapes broadcast along every axis but one, which has the second's extent.
Shape broadcast_beside(std::string_view action, const Shape& indexed, const Shape& indices,
                       std::size_t axis) {
  bool fit = indexed.rank() == indices.rank();
  for (std::size_t other = 0; fit && other < indexed.rank(); ++other) {
    fit = other == axis || indexed[other] == indices[other] || indexed[other] == 1 ||
          indices[other] == 1;
  }
  if (!fit) {
    throw ShapeError(
        fmt::format("{}: shapes {} and {} must have the same rank, and broadcast beside axis {}",
                    action, to_string(indexed), to_string(indices), axis));
  }
  return graph::broadcast_shapes(action, graph::with_extent(indexed, axis, 1), indices);
}

Tensor gather_along(std::string_view action, const Tensor& source, const Tensor& indices,
                    std::size_t axis, OutOfRange outside) {
  const Stream& stream = detail::common_stream(action, std::array<Operand, 2>{source, indices});
  const Shape shape = broadcast_beside(action, source.shape(), indices.shape(), axis);
  const std::int64_t extent = source.shape()[axis];
  const auto [positions, valid] = resolve_indices(action, indices, extent, outside);
  const graph::NodePtr picked =
      graph::gather(node_of(source.broadcast(graph::with_extent(shape, axis, extent))),
                    node_of(positions.broadcast(shape)), axis);
  return zero_unless(valid, detail::TensorAccess::wrap(picked, stream));
}

}  // namespace

Tensor take(const Tensor& source, const Tensor& indices, OutOfRange outside) {
  return take(source.reshape({source.size()}), indices, 0, outside);
}

Tensor take(const Tensor& source, const Tensor& indices, std::int64_t axis, OutOfRange outside) {
  const std::size_t along = graph::resolve_axis("take", axis, source.shape());
  const Shape along_axis = graph::vector_shape(source.rank(), along, indices.size());
  std::vector<std::int64_t> extents = graph::extents_of(source.shape());
  extents.insert(extents.erase(extents.begin() + static_cast<std::ptrdiff_t>(along)),
                 indices.shape().begin(), indices.shape().end());
  return gather_along("take", source, indices.reshape(along_axis), along, outside).reshape(extents);
}

Tensor gather(const Tensor& source, const Tensor& indices, std::int64_t axis, OutOfRange outside) {
  return gather_along("gather", source, indices,
                      graph::resolve_axis("gather", axis, source.shape()), outside);
}

Tensor scatter_add(const Tensor& base, const Tensor& indices, const Operand& updates,
                   std::int64_t axis, OutOfRange outside) {
  constexpr std::string_view action = "scatter_add";
  const Stream& stream =
      detail::common_stream(action, std::array<Operand, 3>{base, indices, updates});
  const std::size_t along = graph::resolve_axis(action, axis, base.shape());
  const DType dtype = detail::common_dtype(action, std::array<Operand, 2>{base, updates});
  DType wide = detail::atomic_dtype(dtype);
  const auto would_round = [&](const Operand& term) {
    const Tensor* tensor = detail::TensorAccess::tensor(term);
    return wide == DType::f32 && tensor != nullptr && !detail::holds_exactly(wide, *tensor);
  };
  if ((would_round(base) || would_round(updates)) && detail::adds_doubles(stream))
    wide = DType::f64;
  const auto widened = [&](const Operand& term) {
    if (would_round(term)) return detail::exactly_in_f32(graph::Op::scatter, term, stream);
    const DType held = graph::is_floating(dtype) ? wide : dtype;
    return detail::TensorAccess::wrap(detail::to_node(action, term, held), stream).astype(wide);
  };
  const Tensor values = widened(updates);
  // Aligned at the last axis, fewer indices would silently pick other elements than were meant.
  if (indices.rank() != base.rank()) {
    throw ShapeError(
        fmt::format("scatter_add: shape {} and its indices {} must have the same rank; to add "
                    "whole slices, give the indices an extent of 1 along the other axes with "
                    "expand_dims",
                    to_string(base.shape()), to_string(indices.shape())));
  }
  const Shape given = graph::broadcast_shapes(action, indices.shape(), values.shape());
  const Shape shape = broadcast_beside(action, base.shape(), given, along);
  if (graph::with_extent(shape, along, base.shape()[along]) != base.shape()) {
    throw ShapeError(
        fmt::format("scatter_add: updates of shape {} do not fit shape {} beside axis {}",
                    to_string(given), to_string(base.shape()), axis));
  }

  const auto [positions, valid] = resolve_indices(action, indices, base.shape()[along], outside);
  return detail::scatter(graph::Scattering::add, widened(base), positions,
                         zero_unless(valid, values).broadcast(shape), along)
      .astype(dtype);
}

Tensor one_hot(const Tensor& indices, std::int64_t classes, OutOfRange outside) {
  return one_hot(indices, classes, indices.stream().default_float(), outside);
}

Tensor one_hot(const Tensor& indices, std::int64_t classes, DType dtype, OutOfRange outside) {
  if (classes < 0) throw ShapeError(fmt::format("one_hot: cannot have {} classes", classes));
  // A label of -1 usually means "none", not the last class. One that is out of range equals none.
  const Tensor labels =
      resolve_indices("one_hot", indices, classes, outside, detail::Negative::is_outside).positions;
  return (labels.astype(DType::i64).expand_dims(-1) == arange(classes, indices.stream()))
      .astype(dtype);
}

}  // namespace clade
