#include "tensor/linalg/matrices.hpp"

#include <clade/tensor/creation.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include <array>

#include "graph/axes.hpp"
#include "graph/build.hpp"
#include "graph/promotion.hpp"
#include "interpreter/array.hpp"
#include "ops/linalg/operation.hpp"
#include "tensor/access.hpp"
#include "tensor/conversion.hpp"
#include "tensor/operands.hpp"

namespace clade::detail {
namespace {

std::string place_in_batch(std::int64_t position, const Shape& batch) {
  if (batch.empty()) return "the matrix";
  std::vector<std::int64_t> indices(batch.rank());
  for (std::size_t axis = batch.rank(); axis-- > 0; position /= batch[axis])
    indices[axis] = position % batch[axis];
  return fmt::format("the matrix at [{}] of the batch", fmt::join(indices, ", "));
}

int least_exponent(DType real) { return real == DType::f64 ? -1022 : -126; }

// From the largest magnitude to the factor and its inverse, which are both normal numbers.
std::shared_ptr<const UserFunction> make_scaling(DType real) {
  const bool is_double = real == DType::f64;
  const int least = least_exponent(real);
  return std::make_shared<const UserFunction>(UserFunction{
      .parameters = {"largest"},
      .body = fmt::format("const int exponent = clamp(ilogb(largest), {1}, {2}) - 20;"
                          "*factor = ldexp({0}, -exponent); *inverse = ldexp({0}, exponent);",
                          is_double ? "1.0" : "1.0f", least + 20, 1 - least),
      .results = {{"factor", real}, {"inverse", real}},
      .on_host = [](interpreter::Cell largest, DType dtype, std::int64_t result) {
        const int exponent = std::clamp(std::ilogb(interpreter::as_real(largest)),
                                        least_exponent(dtype) + 20, 1 - least_exponent(dtype)) -
                             20;
        return interpreter::to_cell(std::ldexp(1.0, result == 0 ? -exponent : exponent));
      }});
}

Tensor scaling_of(const Tensor& largest, graph::ResultNumber result) {
  static const auto for_floats = make_scaling(DType::f32);
  static const auto for_doubles = make_scaling(DType::f64);
  const DType real = largest.dtype();
  return derive(largest, graph::custom(real == DType::f64 ? for_doubles : for_floats, real,
                                       {node_of(largest)}, result));
}

}  // namespace

void require_square(std::string_view action, const Tensor& x) {
  graph::require_matrices(action, x.shape());
  if (x.shape()[-1] != x.shape()[-2]) {
    throw ShapeError(fmt::format("{}: the matrices must be square, but the shape is {}", action,
                                 to_string(x.shape())));
  }
}

Shape batch_of(const Tensor& x, std::size_t rank) {
  return Shape(std::span(x.shape().data(), x.rank() - rank));
}

Shape with_batch(const Shape& batch, const Shape& each) {
  std::vector<std::int64_t> extents(batch.begin(), batch.end());
  extents.insert(extents.end(), each.begin(), each.end());
  return extents;
}

Tensor identities(const Tensor& like, const Shape& batch, std::int64_t rows, std::int64_t columns) {
  return eye(rows, columns, like.dtype(), like.stream())
      .broadcast(with_batch(batch, {rows, columns}));
}

LinearSystem::LinearSystem(std::string_view action, const Tensor& matrices,
                           const Tensor& right_hand_side)
    : is_vector(right_hand_side.rank() == 1) {
  graph::require_matrices(action, matrices.shape());
  const Shape& shape = right_hand_side.shape();
  if (shape.empty() || shape[is_vector ? -1 : -2] != matrices.shape()[-2]) {
    throw ShapeError(fmt::format(
        "{}: the matrices are {}, so the right-hand side must be [{}] or [..., {}, k], but it is {}"
        "; for a batch of vectors, add an axis with expand_dims(-1)",
        action, to_string(matrices.shape()), matrices.shape()[-2], matrices.shape()[-2],
        to_string(shape)));
  }
  const std::array<Operand, 2> both{matrices, right_hand_side};
  const DType dtype =
      graph::widen_half(floating_dtype(common_dtype(action, both), matrices.stream()));
  a = matrices.astype(dtype);
  b = (is_vector ? right_hand_side.expand_dims(-1) : right_hand_side).astype(dtype);
  try {
    batch = broadcast_shapes({batch_of(a), batch_of(b)});
  } catch (const ShapeError&) {
    throw ShapeError(fmt::format("{}: the batches of {} and {} do not broadcast", action,
                                 to_string(matrices.shape()), to_string(shape)));
  }
}

Tensor LinearSystem::broadcast(const Tensor& x, std::size_t rank) const {
  return x.broadcast(with_batch(batch, Shape(std::span(x.shape().end() - rank, rank))));
}

Tensor LinearSystem::shaped(const Tensor& solution) const {
  return is_vector ? solution.squeeze(-1) : solution;
}

Tensor Failures::mark(const Tensor& result, std::size_t rank) const {
  if (result.size() == 0) return result;
  const Shape& batch = failed.shape();
  const Shape spread = with_batch(batch, std::vector<std::int64_t>(rank, 1));
  const Tensor is_wrong = failed.astype(DType::boolean).reshape(spread);
  if (on_failure == linalg::OnFailure::nan) return where(is_wrong, NAN, result);
  return checked(result, is_wrong, derive(result, graph::position(spread)),
                 [action = action, fault = fault, batch](const Scalar& position) {
                   throw LinalgError(fmt::format(
                       "{}: {} {}{}", action, place_in_batch(position.integer(), batch), fault,
                       batch.empty() ? "" : "; to get NaN for it, pass linalg::OnFailure::nan"));
                 });
}

Normalized::Normalized(const Tensor& x, const Axes& axes) {
  const Tensor largest = max(
      graph::is_complex(x.dtype()) ? maximum(abs(real(x)), abs(imag(x))) : abs(x), axes, keepdims);
  is_not_finite = !isfinite(largest);
  values = x * scaling_of(largest, {0});
  scale = scaling_of(largest, {1});
}

}  // namespace clade::detail
