#include <clade/tensor/dtypes.hpp>

#include <fmt/format.h>

#include <cfloat>
#include <numeric>

#include "graph/promotion.hpp"
#include "graph/scalars.hpp"
#include "tensor/operands.hpp"

namespace clade {

DType result_type(std::span<const DType> dtypes) {
  if (dtypes.empty()) throw ArgumentError("result_type: the list is empty");
  return std::accumulate(dtypes.begin(), dtypes.end(), DType::boolean, graph::promote);
}

DType result_type(std::span<const Operand> operands) {
  if (operands.empty()) throw ArgumentError("result_type: the list is empty");
  return detail::common_dtype("result_type", operands);
}

bool can_cast(DType from, DType to) { return graph::holds_exactly(to, from); }

bool isdtype(DType dtype, DTypeKind kind) { return kind_of(dtype) == kind; }

bool isdtype(DType dtype, DTypeGroup group) {
  return group == DTypeGroup::integral ? graph::is_integer(dtype) : dtype != DType::boolean;
}

FloatInfo finfo(DType dtype) {
  const DType part = graph::part_dtype(dtype);
  const auto limits = [&](double eps, double smallest_normal) {
    const double most = graph::highest(part).real();
    return FloatInfo{static_cast<int>(8 * size_of(part)), eps, most, -most, smallest_normal, part};
  };
  switch (part) {
    case DType::f16: return limits(0x1p-10, 0x1p-14);
    case DType::bf16: return limits(0x1p-7, FLT_MIN);
    case DType::f32: return limits(FLT_EPSILON, FLT_MIN);
    case DType::f64: return limits(DBL_EPSILON, DBL_MIN);
    default: throw ArgumentError(fmt::format("finfo: {} is not floating", to_string(dtype)));
  }
}

IntegerInfo iinfo(DType dtype) {
  if (!graph::is_integer(dtype))
    throw ArgumentError(fmt::format("iinfo: {} is no integer dtype", to_string(dtype)));
  return {static_cast<int>(8 * size_of(dtype)), graph::highest_integer(dtype),
          graph::lowest_integer(dtype), dtype};
}

}  // namespace clade
