#include <clade/tensor/creation.hpp>
#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/indexing.hpp>

#include <fmt/format.h>

#include <array>

#include "graph/axes.hpp"
#include "graph/promotion.hpp"
#include "graph/views.hpp"
#include "tensor/access.hpp"

namespace clade {
namespace {

using detail::node_of;

struct ResolvedIndices {
  Tensor positions;
  Tensor valid;
};

ResolvedIndices resolve_indices(std::string_view action, const Tensor& indices,
                                std::int64_t extent) {
  if (!graph::is_integer(indices.dtype())) {
    throw ArgumentError(fmt::format("{}: indices must be integers, but are {}", action,
                                    to_string(indices.dtype())));
  }
  if (kind_of(indices.dtype()) == DTypeKind::unsigned_integer) {
    return {indices, indices.astype(DType::u64) < extent};
  }
  const Tensor wide = indices.astype(DType::i64);
  const Tensor positions = where(wide < 0, wide + extent, wide);
  return {positions, positions >= 0 && positions < extent};
}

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
                    std::size_t axis) {
  const Stream& stream = detail::common_stream(action, std::array<Operand, 2>{source, indices});
  const Shape shape = broadcast_beside(action, source.shape(), indices.shape(), axis);
  const std::int64_t extent = source.shape()[axis];
  const auto [positions, valid] = resolve_indices(action, indices, extent);
  const graph::NodePtr picked =
      graph::gather(node_of(source.broadcast(graph::with_extent(shape, axis, extent))),
                    node_of(positions.broadcast(shape)), axis);
  return where(valid, detail::TensorAccess::wrap(picked, stream), false);
}

}  // namespace

Tensor take(const Tensor& source, const Tensor& indices) {
  return take(source.reshape({source.size()}), indices, 0);
}

Tensor take(const Tensor& source, const Tensor& indices, std::int64_t axis) {
  const std::size_t along = graph::resolve_axis("take", axis, source.shape());
  std::vector<std::int64_t> in_a_line(source.rank(), 1);
  in_a_line[along] = indices.size();
  std::vector<std::int64_t> extents = graph::extents_of(source.shape());
  extents.insert(extents.erase(extents.begin() + static_cast<std::ptrdiff_t>(along)),
                 indices.shape().begin(), indices.shape().end());
  return gather_along("take", source, indices.reshape(in_a_line), along).reshape(extents);
}

Tensor gather(const Tensor& source, const Tensor& indices, std::int64_t axis) {
  return gather_along("gather", source, indices,
                      graph::resolve_axis("gather", axis, source.shape()));
}

Tensor scatter_add(const Tensor& base, const Tensor& indices, const Operand& updates,
                   std::int64_t axis) {
  constexpr std::string_view action = "scatter_add";
  const Stream& stream =
      detail::common_stream(action, std::array<Operand, 3>{base, indices, updates});
  const std::size_t along = graph::resolve_axis(action, axis, base.shape());
  const DType dtype = detail::common_dtype(std::array<Operand, 2>{base, updates});
  const Tensor values = detail::TensorAccess::wrap(detail::to_node(action, updates, dtype), stream);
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

  // Devices add atomically only in 32 or 64 bits.
  const DType wide = size_of(dtype) < 4 ? graph::register_dtype(dtype) : dtype;
  const auto [positions, valid] = resolve_indices(action, indices, base.shape()[along]);
  const graph::NodePtr added =
      graph::scatter_add(node_of(base.astype(wide)), node_of(positions.broadcast(shape)),
                         node_of(where(valid, values.astype(wide), 0).broadcast(shape)), along);
  return detail::TensorAccess::wrap(added, stream).astype(dtype);
}

Tensor one_hot(const Tensor& indices, std::int64_t classes, DType dtype) {
  if (classes < 0) throw ShapeError(fmt::format("one_hot: cannot have {} classes", classes));
  const auto [positions, valid] = resolve_indices("one_hot", indices.expand_dims(-1), classes);
  return (valid && positions.astype(DType::i64) == arange(classes, indices.stream())).astype(dtype);
}

}  // namespace clade
