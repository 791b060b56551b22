// Linear systems, pseudo-inverses and determinants.

#include <array>

#include "autodiff/matrices.hpp"

namespace clade::autodiff {
namespace {

using linalg::OnFailure;

void through_solve(const Backward& step) {
  const auto on_failure = step.settings<OnFailure>();
  const Tensor by_b = linalg::solve(adjoint(step.input()), step.cotangent(), on_failure);
  if (step.wants(0)) add_to_matrices(step, 0, -matmul(by_b, adjoint(step.output())), on_failure);
  if (step.wants(1)) add_to_matrices(step, 1, by_b, on_failure);
}

void through_solve_triangular(const Backward& step) {
  const auto [triangle, diagonal, on_failure] = step.settings<detail::TriangularSolve>();
  const Tensor by_b = linalg::solve_triangular(adjoint(step.input()), step.cotangent(),
                                               !triangle.is_upper(), diagonal, on_failure);
  if (step.wants(1)) add_to_matrices(step, 1, by_b, on_failure);
  if (!step.wants(0)) return;
  const Tensor by_a = -matmul(by_b, adjoint(step.output()));
  const std::int64_t unread = diagonal == linalg::Diagonal::unit ? 1 : 0;
  add_to_matrices(step, 0, triangle.is_upper() ? triu(by_a, unread) : tril(by_a, -unread),
                  on_failure);
}

// These two hold while the rank stays the same (Golub and Pereyra). No product is square in the
// longer side.
void through_pinv(const Backward& step) {
  const bool is_tall = step.input_shape()[-2] >= step.input_shape()[-1];
  const auto as_tall = [&](const Tensor& x) { return is_tall ? x : adjoint(x); };
  const Tensor a = as_tall(step.input());
  const Tensor p = as_tall(step.output());
  const Tensor g = as_tall(step.cotangent());
  const Tensor left = matmul(adjoint(g), matmul(p, adjoint(p)));
  const Tensor right = matmul(adjoint(p), matmul(p, adjoint(g)));
  const Tensor by_a = left - matmul(a, matmul(p, left)) + right - matmul(right, matmul(p, a)) -
                      matmul(adjoint(p), matmul(g, adjoint(p)));
  add_to_matrices(step, 0, as_tall(by_a), step.settings<OnFailure>());
}

// The third input is the pseudo-inverse.
void through_lstsq(const Backward& step) {
  const Tensor a = step.input(0);
  const Tensor p = step.input(2);
  const Tensor x = step.output();
  const Tensor g = step.cotangent();
  const Tensor by_b = matmul(adjoint(p), g);
  const Tensor by_a = matmul(step.input(1) - matmul(a, x), adjoint(matmul(p, by_b))) +
                      matmul(matmul(adjoint(p), x), adjoint(g - matmul(p, matmul(a, g)))) -
                      matmul(by_b, adjoint(x));
  add_to_matrices(step, 0, by_a, step.settings<OnFailure>());
  add_to_matrices(step, 1, by_b, step.settings<OnFailure>());
}

// A singular matrix has cofactors too. They hardly change if its zero pivots become tiny ones.
Tensor cofactors_by_lu(const Tensor& a) {
  const auto [p, l, u] = linalg::lu(a);
  const Tensor largest = max(abs(diagonal(u)), -1, keepdims);
  const Tensor tiny = where(largest == 0, 1, largest) * finfo(a.dtype()).eps;
  const Tensor regular = u + on_diagonal(where(diagonal(u) == 0, tiny, 0));
  const Tensor inverse = linalg::solve_triangular(
      regular,
      linalg::solve_triangular(l, p.matrix_transpose(), linalg::lower, linalg::Diagonal::unit));
  return inverse.matrix_transpose() * (linalg::det(p) * linalg::det(regular)).expand_dims({-2, -1});
}

Tensor cofactors(const Tensor& a) {
  const auto shifted = [&](std::int64_t rows, std::int64_t columns) {
    return roll(a, {rows, columns}, {-2, -1});
  };
  switch (a.shape()[-1]) {
    case 1: return ones_like(a);
    case 2: return where(eye(2, DType::boolean, a.stream()), a.flip({-2, -1}), -a.flip({-2, -1}));
    case 3: return (shifted(1, 1) * shifted(2, 2)) - (shifted(1, 2) * shifted(2, 1));
    default: return cofactors_by_lu(a);
  }
}

void through_det(const Backward& step) {
  step.add(0, chain(step.cotangent().expand_dims({-2, -1}), conj(cofactors(step.input()))));
}

void through_slogdet(const Backward& step) {
  Tensor factor = step.cotangent(1);
  if (isdtype(step.node().dtype(), DTypeKind::complex))
    factor = make_complex(factor, imag(conj(step.output(0)) * step.cotangent(0)));
  step.add(0,
           chain(factor.expand_dims({-2, -1}), adjoint(linalg::inv(step.input(), OnFailure::nan))));
}

constexpr auto rules_of_solvers = std::to_array<Rule>({
    {"solve", through_solve},
    {"solve_triangular", through_solve_triangular},
    {"pinv", through_pinv},
    {"lstsq", through_lstsq},
    {"det", through_det},
    {"slogdet", through_slogdet},
});

}  // namespace

std::span<const Rule> solver_rules() { return rules_of_solvers; }

}  // namespace clade::autodiff
