// What Gaussian elimination gives: triangular factors, solutions and determinants.

#include <clade/tensor/creation.hpp>

#include <algorithm>
#include <array>
#include <numbers>

#include "graph/axes.hpp"
#include "tensor/linalg/matrices.hpp"
#include "tensor/linalg/steps.hpp"
#include "tensor/operands.hpp"
#include "tensor/recording.hpp"

namespace clade::linalg {
namespace {

using detail::MatrixTask;
using detail::TinyTask;

Tensor square_floats(std::string_view action, const Tensor& x) {
  detail::require_square(action, x);
  return detail::widened_to_float(x);
}

Tensor has_zero_pivot(const Tensor& triangle) { return any(diagonal(triangle) == 0, -1); }

Tensor eliminate(std::string_view action, const detail::LinearSystem& system,
                 OnFailure on_failure) {
  detail::require_square(action, system.a);
  Tensor b = system.broadcast(system.b);
  if (b.size() == 0) return b;
  detail::Failures failures{action, "is singular", on_failure, {}};
  if (const auto tiny =
          detail::solve_tiny(TinyTask::solve, {system.broadcast(system.a), b}, b.shape()[-1])) {
    failures.failed = (*tiny)[1];
    return failures.mark((*tiny)[0], 2);
  }
  const std::vector<Tensor> factors = detail::run_step(MatrixTask::lu, {system.a});
  failures.failed = system.broadcast(has_zero_pivot(factors[0]), 0);
  const Tensor x =
      detail::run_step(MatrixTask::solve_factored,
                       {system.broadcast(factors[0]), system.broadcast(factors[1], 1), b})[0];
  return failures.mark(x, 2);
}

Tensor solve_system(std::string_view action, const detail::LinearSystem& system,
                    OnFailure on_failure) {
  return system.shaped(detail::recorded("solve", {system.a, system.b},
                                        eliminate(action, system, on_failure), on_failure));
}

Tensor invert(std::string_view action, const Tensor& x, OnFailure on_failure) {
  const Tensor a = square_floats(action, x);
  const std::int64_t side = a.shape()[-1];
  return solve_system(action, {action, a, detail::identities(a, {}, side, side)}, on_failure);
}

// The determinant, its mantissa and its exponent.
std::vector<Tensor> determinant_parts(const Tensor& a) {
  if (a.size() == 0) {
    const Tensor one = ones(detail::batch_of(a), a.dtype(), a.stream());
    return {one, one, zeros_like(real(one))};
  }
  if (auto tiny = detail::solve_tiny(TinyTask::determinant, {a})) return *std::move(tiny);
  const std::vector<Tensor> factors = detail::run_step(MatrixTask::lu, {a});
  return {factors.begin() + 2, factors.end()};
}

Tensor substitute(const detail::LinearSystem& system, const detail::TriangularSolve& how) {
  const Tensor& a = system.a;
  Tensor right = system.broadcast(system.b);
  if (right.size() == 0) return right;
  const bool is_unit = how.diagonal == Diagonal::unit;
  const std::int64_t side = a.shape()[-1];
  detail::Failures failures{"solve_triangular", "has a zero on its diagonal", how.on_failure, {}};

  // A lower triangle is an upper one with its rows and columns reversed.
  const auto as_upper = [&](const Tensor& x, const Axes& axes) {
    return how.triangle.is_upper() ? x : x.flip(axes);
  };
  const Tensor whole = is_unit ? where(eye(side, DType::boolean, a.stream()), 1, a) : system.a;
  if (const auto tiny = detail::solve_tiny(
          TinyTask::solve_triangular,
          {system.broadcast(as_upper(whole, {-2, -1})), as_upper(right, -2)}, right.shape()[-1])) {
    failures.failed = (*tiny)[1];
    return failures.mark(as_upper((*tiny)[0], -2), 2);
  }
  Tensor x = detail::run_step(MatrixTask::solve_triangular, {system.broadcast(a), right},
                              {.is_upper = how.triangle.is_upper(), .is_unit = is_unit})[0];
  if (is_unit) return x;
  failures.failed = system.broadcast(has_zero_pivot(a), 0);
  return failures.mark(x, 2);
}

}  // namespace

Tensor cholesky(const Tensor& x, Triangle triangle, OnFailure on_failure) {
  Tensor a = square_floats("cholesky", x);
  if (a.size() == 0) return a;
  // The transpose is the conjugate, whose lower factor is the transpose of the upper one.
  if (triangle.is_upper()) a = a.matrix_transpose();
  auto results = detail::solve_tiny(TinyTask::cholesky, {a});
  if (!results) results = detail::run_step(MatrixTask::cholesky, {a});
  const detail::Failures failures{"cholesky", "is not positive definite", on_failure,
                                  (*results)[1]};
  const Tensor l = detail::recorded("cholesky", {a}, failures.mark((*results)[0], 2), on_failure);
  return triangle.is_upper() ? l.matrix_transpose() : l;
}

Tensor cholesky(const Tensor& x, OnFailure on_failure) { return cholesky(x, lower, on_failure); }

Lu lu(const Tensor& x) {
  graph::require_matrices("lu", x.shape());
  const Tensor a = detail::widened_to_float(x);
  const std::int64_t rows = a.shape()[-2];
  const std::int64_t steps = std::min(rows, a.shape()[-1]);
  if (a.size() == 0) {
    return {detail::identities(a, detail::batch_of(a), rows, rows), a.slice(-1, 0, steps),
            a.slice(-2, 0, steps)};
  }
  auto results = detail::solve_tiny(TinyTask::lu, {a});
  if (!results) results = detail::run_step(MatrixTask::lu, {a});
  const Tensor& both = (*results)[0];
  const Tensor positions = arange(rows, DType::i32, a.stream()).expand_dims(-1);
  const Tensor p =
      (positions == (*results)[1].astype(DType::i32).expand_dims(-2)).astype(a.dtype());
  std::array factors{tril(both.slice(-1, 0, steps), -1) + detail::identities(a, {}, rows, steps),
                     triu(both.slice(-2, 0, steps))};
  detail::record("lu", std::array{a, p}, factors);
  return {p, factors[0], factors[1]};
}

Tensor solve(const Tensor& a, const Tensor& b, OnFailure on_failure) {
  return solve_system("solve", {"solve", a, b}, on_failure);
}

Tensor inv(const Tensor& x, OnFailure on_failure) { return invert("inv", x, on_failure); }

Tensor solve_triangular(const Tensor& a, const Tensor& b, Triangle triangle, Diagonal diagonal,
                        OnFailure on_failure) {
  constexpr std::string_view action = "solve_triangular";
  detail::require_square(action, a);
  const detail::LinearSystem system(action, a, b);
  const detail::TriangularSolve how{triangle, diagonal, on_failure};
  return system.shaped(
      detail::recorded(action, {system.a, system.b}, substitute(system, how), how));
}

Tensor det(const Tensor& x) {
  const Tensor a = square_floats("det", x);
  return detail::recorded("det", {a}, determinant_parts(a)[0]);
}

Slogdet slogdet(const Tensor& x) {
  const Tensor a = square_floats("slogdet", x);
  const std::vector<Tensor> parts = determinant_parts(a);
  std::array results{sign(parts[1]), log(abs(parts[1])) + parts[2] * std::numbers::ln2};
  detail::record("slogdet", std::array{a}, results);
  return {results[0], results[1]};
}

Tensor matrix_power(const Tensor& x, std::int64_t n, OnFailure on_failure) {
  detail::require_square("matrix_power", x);
  if (n == 0) return detail::identities(x, detail::batch_of(x), x.shape()[-1], x.shape()[-1]);
  Tensor square = n < 0 ? invert("matrix_power", x, on_failure) : x;
  Tensor product;
  const auto bits = static_cast<std::uint64_t>(n);
  for (std::uint64_t rest = n < 0 ? -bits : bits;; square = matmul(square, square)) {
    if (rest % 2 == 1) product = product.has_value() ? matmul(product, square) : square;
    rest /= 2;
    if (rest == 0) return product;
  }
}

}  // namespace clade::linalg
