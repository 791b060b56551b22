#include <clade/tensor/creation.hpp>
#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/indexing.hpp>
#include <clade/tensor/sorting.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "graph/axes.hpp"
#include "graph/promotion.hpp"
#include "graph/scalars.hpp"
#include "graph/views.hpp"
#include "tensor/access.hpp"
#include "tensor/arithmetic.hpp"
#include "tensor/conversion.hpp"

namespace clade {
namespace {

using detail::node_of;

// Up to this many f32 may be added to one element as they are, within 1e-6 of their magnitudes.
constexpr std::int64_t max_plain_additions = 16;
// Sorting the updates pays for a base of so many elements, and so many times theirs.
constexpr std::int64_t least_sparse_base = 1 << 18;
constexpr std::int64_t least_sparsity = 16;

struct ResolvedIndices {
  /// Kernels clamp these.
  Tensor positions;
  /// Only for `OutOfRange::zero`.
  Tensor valid{};
};

enum class Negative : std::uint8_t { counts_from_end, is_outside };

ResolvedIndices resolve_indices(std::string_view action, const Tensor& indices, std::int64_t extent,
                                OutOfRange outside, Negative negative = Negative::counts_from_end) {
  if (!graph::is_integer(indices.dtype())) {
    throw ArgumentError(fmt::format("{}: indices must be integers, but are {}", action,
                                    to_string(indices.dtype())));
  }
  if (extent == 0 && indices.size() != 0 && outside != OutOfRange::zero) {
    throw IndexError(fmt::format("{}: every index is out of range for extent 0", action));
  }
  const bool has_sign = kind_of(indices.dtype()) == DTypeKind::signed_integer;
  const bool is_wide = size_of(indices.dtype()) == 8 || extent > INT32_MAX;
  const DType without_sign = is_wide ? DType::u64 : DType::u32;
  Tensor positions = indices.astype(!has_sign ? without_sign : is_wide ? DType::i64 : DType::i32);
  if (outside == OutOfRange::wrap) return {positions % extent};
  if (outside == OutOfRange::clamp)
    return {clip(positions, 0, std::max<std::int64_t>(extent - 1, 0))};
  // One unsigned comparison tests both ends. The rest needs only as many bits as the extent has.
  const bool counts_from_end = has_sign && negative == Negative::counts_from_end;
  const auto count = static_cast<std::uint64_t>(counts_from_end ? 2 * extent : extent);
  const Tensor from_lowest =
      (counts_from_end ? positions + extent : positions).astype(without_sign);
  if (counts_from_end) {
    positions = positions.astype(extent > INT32_MAX ? DType::i64 : DType::i32);
    positions = where(positions < 0, positions + extent, positions);
  }
  if (outside == OutOfRange::zero) return {positions, from_lowest < count};
  const auto complain = [=](const Scalar& index) {
    throw IndexError(fmt::format(
        "{}: index {} is out of range for extent {}; to allow that, pass OutOfRange::zero, clamp "
        "or wrap",
        action, graph::to_text(index), extent));
  };
  return {detail::checked(positions, from_lowest >= count, indices, complain)};
}

Tensor zero_unless(const Tensor& valid, const Tensor& values) {
  return valid.has_value() ? where(valid, values, false) : values;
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

bool adds_doubles(const Stream& stream) {
  return detail::widest_real(stream) == DType::f64 &&
         stream.device().supports("cl_khr_int64_base_atomics");
}

// `positions` broadcast to the shape of `values`.
Tensor add_plainly(const Tensor& base, const Tensor& positions, const Tensor& values,
                   std::size_t axis) {
  return detail::derive(
      base, graph::scatter_add(node_of(base), node_of(positions.broadcast(values.shape())),
                               node_of(values), axis));
}

// A float that took many additions would stall, as 2^24 + 1 is 2^24, so these sums are kept in
// doubles, or in pairs of floats.
Tensor add_precisely(const Tensor& base, const Tensor& positions, const Tensor& values,
                     std::size_t axis) {
  const auto scatter = [&](const Tensor& into, const Tensor& updates) {
    return add_plainly(into, positions, updates, axis);
  };
  if (graph::is_complex(base.dtype())) {
    return make_complex(add_precisely(real(base), positions, real(values), axis),
                        add_precisely(imag(base), positions, imag(values), axis));
  }
  if (adds_doubles(base.stream())) {
    return scatter(base.astype(DType::f64), values.astype(DType::f64)).astype(DType::f32);
  }
  const Tensor pairs = scatter(base.astype(DType::c64), values);
  return where(imag(pairs) == 0, real(pairs), real(pairs) + imag(pairs));
}

// For each of some positions, a place along the axis that it shares with just those that equal it.
Tensor rank_along(const Tensor& positions, std::size_t axis, std::int64_t extent) {
  const std::int64_t length = positions.shape()[axis];
  const Shape lines = graph::with_extent(positions.shape(), axis, 1);
  const Tensor line = arange(lines.element_count(), positions.stream()).reshape(lines);
  const Tensor keys =
      lines.element_count() == 1 ? positions : line * extent + positions.astype(DType::i64);
  const Tensor first = searchsorted(sort(keys.reshape({-1})), keys);
  return lines.element_count() == 1 ? first : first - line * length;
}

Tensor add_atomically(const Tensor& base, const Tensor& positions, const Tensor& values,
                      std::size_t axis) {
  const std::int64_t length = values.shape()[axis];
  if (graph::part_dtype(base.dtype()) != DType::f32 || length <= max_plain_additions)
    return add_plainly(base, positions, values, axis);
  if (base.size() < least_sparse_base || base.size() / least_sparsity < values.size())
    return add_precisely(base, positions, values, axis);
  // So as not to pass over the base, the updates of each element are summed first. What remains is
  // one addition to each, and some of -0, which change nothing.
  const std::int64_t extent = base.shape()[axis];
  const Tensor each =
      clip(positions, 0, extent - 1).broadcast(graph::with_extent(positions.shape(), axis, length));
  const Tensor nothing = -zeros_like(values);
  return add_plainly(base, sort(each, static_cast<std::int64_t>(axis)),
                     add_precisely(nothing, rank_along(each, axis, extent), values, axis), axis);
}

}  // namespace

Tensor take(const Tensor& source, const Tensor& indices, OutOfRange outside) {
  return take(source.reshape({source.size()}), indices, 0, outside);
}

Tensor take(const Tensor& source, const Tensor& indices, std::int64_t axis, OutOfRange outside) {
  const std::size_t along = graph::resolve_axis("take", axis, source.shape());
  std::vector<std::int64_t> in_a_line(source.rank(), 1);
  in_a_line[along] = indices.size();
  std::vector<std::int64_t> extents = graph::extents_of(source.shape());
  extents.insert(extents.erase(extents.begin() + static_cast<std::ptrdiff_t>(along)),
                 indices.shape().begin(), indices.shape().end());
  return gather_along("take", source, indices.reshape(in_a_line), along, outside).reshape(extents);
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
  // Devices add atomically only in 32 or 64 bits.
  DType wide = size_of(dtype) < 4 ? graph::register_dtype(dtype) : dtype;
  const auto would_round = [&](const Operand& term) {
    const Tensor* tensor = detail::TensorAccess::tensor(term);
    return wide == DType::f32 && tensor != nullptr && !detail::holds_exactly(wide, *tensor);
  };
  if ((would_round(base) || would_round(updates)) && adds_doubles(stream)) wide = DType::f64;
  const auto widened = [&](const Operand& term) {
    if (would_round(term)) return detail::exactly_in_f32(graph::Op::scatter_add, term, stream);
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
  return add_atomically(widened(base), positions, zero_unless(valid, values).broadcast(shape),
                        along)
      .astype(dtype);
}

Tensor one_hot(const Tensor& indices, std::int64_t classes, OutOfRange outside) {
  return one_hot(indices, classes, DType::f32, outside);
}

Tensor one_hot(const Tensor& indices, std::int64_t classes, DType dtype, OutOfRange outside) {
  if (classes < 0) throw ShapeError(fmt::format("one_hot: cannot have {} classes", classes));
  // A label of -1 usually means "none", not the last class. One that is out of range equals none.
  const Tensor labels =
      resolve_indices("one_hot", indices, classes, outside, Negative::is_outside).positions;
  return (labels.astype(DType::i64).expand_dims(-1) == arange(classes, indices.stream()))
      .astype(dtype);
}

}  // namespace clade
