#include "tensor/conversion.hpp"

#include <clade/tensor/elementwise.hpp>

#include <bit>
#include <cmath>
#include <complex>

#include "graph/build.hpp"
#include "graph/promotion.hpp"
#include "graph/scalars.hpp"
#include "runtime/stream_state.hpp"
#include "tensor/access.hpp"
#include "tensor/operands.hpp"

namespace clade::detail {
namespace {

bool all_values_fit(const Tensor& tensor, DType dtype) {
  if (dtype == DType::boolean || holds_exactly(dtype, tensor)) return true;
  const DType from = tensor.dtype();
  if (!graph::is_floating(dtype) || graph::is_complex(from)) return false;
  return graph::fits(
      graph::is_floating(from) ? graph::highest(from) : node_of(tensor)->max_magnitude(), dtype);
}

// Up to here, a floating dtype holds every integer.
double end_of_integers(DType dtype) {
  switch (graph::part_dtype(dtype)) {
    case DType::f16: return 0x1p11;
    case DType::bf16: return 0x1p8;
    case DType::f64: return 0x1p53;
    default: return 0x1p24;
  }
}

// The power of two just above an integer dtype's values, which every wide float holds.
double end_of_range(DType dtype) {
  return std::ldexp(1.0, static_cast<int>(std::bit_width(graph::highest_integer(dtype))));
}

}  // namespace

bool holds_exactly(DType dtype, const Tensor& tensor) {
  if (graph::holds_exactly(dtype, tensor.dtype())) return true;
  const double magnitude = node_of(tensor)->max_magnitude();
  if (graph::is_floating(dtype)) return magnitude <= end_of_integers(dtype);
  return kind_of(dtype) == DTypeKind::signed_integer && magnitude < end_of_range(dtype);
}

Tensor checked(const Tensor& value, const Tensor& is_wrong, const Tensor& culprit,
               graph::Complaint complaint) {
  return derive(value,
                graph::check(node_of(value), node_of(is_wrong.broadcast(value.shape())),
                             node_of(culprit.broadcast(value.shape())), std::move(complaint)));
}

Tensor convert(std::string_view action, const Tensor& tensor, DType dtype) {
  if (all_values_fit(tensor, dtype)) return tensor.astype(dtype);
  if (graph::is_complex(tensor.dtype()) && graph::is_complex(dtype)) {
    return make_complex(convert(action, real(tensor), graph::part_dtype(dtype)),
                        convert(action, imag(tensor), graph::part_dtype(dtype)));
  }
  if (graph::is_complex(tensor.dtype())) {
    const auto complain = [=](const Scalar& part) {
      graph::throw_misfit(action,
                          part.dtype() == DType::f64
                              ? Scalar(std::complex(0.0, part.real()))
                              : Scalar(std::complex(0.0F, static_cast<float>(part.real()))),
                          dtype);
    };
    const Tensor part = imag(tensor);
    return convert(action, checked(real(tensor), part != 0, part, complain), dtype);
  }
  const Tensor converted = tensor.astype(dtype);
  Tensor is_lost;
  if (graph::is_floating(dtype)) {
    is_lost = isinf(real(converted));
    if (graph::is_floating(tensor.dtype())) is_lost = is_lost && isfinite(tensor);
  } else {
    const Neighbours nearest = neighbours(tensor, dtype);
    is_lost = nearest.is_above || nearest.is_below;
  }
  return checked(converted, is_lost, tensor,
                 [=](const Scalar& value) { graph::throw_misfit(action, value, dtype); });
}

graph::NodePtr to_node(std::string_view action, const Operand& operand, DType dtype) {
  const Tensor* tensor = TensorAccess::tensor(operand);
  if (tensor == nullptr) return graph::constant(action, TensorAccess::scalar(operand), dtype);
  return tensor->dtype() == dtype ? node_of(*tensor) : node_of(convert(action, *tensor, dtype));
}

Neighbours neighbours(const Tensor& tensor, DType dtype) {
  if (holds_exactly(dtype, tensor)) {
    const Tensor no = derive(tensor, graph::zeros(DType::boolean, {}));
    return {tensor.astype(dtype), no, no};
  }
  const Tensor given = widen_half(tensor);
  const DType from = given.dtype();
  if (graph::is_integer(from) && graph::is_integer(dtype)) {
    const Tensor clamped = clip(given, graph::neighbour(graph::lowest(dtype), from),
                                graph::neighbour(graph::highest(dtype), from));
    return {clamped.astype(dtype), clamped > given, clamped < given};
  }
  // The way back is exact, except where a conversion to an integer has saturated.
  const Tensor values = given.astype(dtype);
  const Tensor back = values.astype(from);
  if (graph::is_integer(from)) {
    return {values, back > given || values >= end_of_range(from), back < given};
  }
  if (graph::is_floating(dtype)) return {values, back > given, back < given};
  const Tensor is_beyond = !(given < end_of_range(dtype));
  return {where(is_beyond, graph::highest(dtype), values), back > given && !is_beyond,
          back < given || is_beyond};
}

DType widest_real(const Stream& stream) {
  return StreamState::of(stream).has_doubles() ? DType::f64 : DType::f32;
}

}  // namespace clade::detail
