#include "tensor/positions.hpp"

#include <clade/tensor/elementwise.hpp>

#include <fmt/format.h>

#include <algorithm>

#include "graph/promotion.hpp"
#include "graph/scalars.hpp"
#include "tensor/conversion.hpp"

namespace clade::detail {

ResolvedIndices resolve_indices(std::string_view action, const Tensor& indices, std::int64_t extent,
                                OutOfRange outside, Negative negative) {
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
    positions = positions.astype(position_dtype(extent));
    positions = where(positions < 0, positions + extent, positions);
  }
  if (outside == OutOfRange::zero) return {positions, from_lowest < count};
  const auto complain = [=](const Scalar& index) {
    throw IndexError(fmt::format(
        "{}: index {} is out of range for extent {}{}", action, graph::to_text(index), extent,
        action == subscripting ? "" : "; to allow that, pass OutOfRange::zero, clamp or wrap"));
  };
  return {checked(positions, from_lowest >= count, indices, complain)};
}

Tensor zero_unless(const Tensor& valid, const Tensor& values) {
  return valid.has_value() ? where(valid, values, false) : values;
}

}  // namespace clade::detail
