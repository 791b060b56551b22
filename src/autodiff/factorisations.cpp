#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "autodiff/matrices.hpp"

namespace clade::autodiff {
namespace {

using linalg::OnFailure;

// From the gradient by a Hermitian matrix, to that by the lower triangle from which it is read.
Tensor onto_lower_triangle(const Tensor& x) {
  return tril(x + adjoint(x), -1) + on_diagonal(real(diagonal(x)));
}

Tensor skew(const Tensor& x) { return x - adjoint(x); }

// `1 / (values[j] - values[i])`, and 0 on the diagonal.
Tensor inverse_gaps(const Tensor& values) {
  return where(eye(values.shape()[-1], DType::boolean, values.stream()), 0,
               1 / (values.expand_dims(-2) - values.expand_dims(-1)));
}

void require_reduced(std::string_view action, const Backward& step, std::size_t output) {
  const Shape& matrices = step.input_shape();
  const Shape shape = step.output(output).shape();
  if (step.has_cotangent(output) &&
      std::min(shape[-2], shape[-1]) > std::min(matrices[-2], matrices[-1])) {
    throw Unsupported(fmt::format(
        "take a derivative: the complete {} of {} has arbitrary vectors; ask for linalg::reduced",
        action, to_string(matrices)));
  }
}

void through_cholesky(const Backward& step) {
  const auto on_failure = step.settings<OnFailure>();
  const Tensor upper = adjoint(step.output());
  const Tensor inner = matmul(upper, step.cotangent());
  const Tensor halved = tril(inner, -1) + on_diagonal(diagonal(inner) * 0.5);
  const Tensor left =
      linalg::solve_triangular(upper, halved, linalg::upper, linalg::Diagonal::stored, on_failure);
  add_to_matrices(step, 0,
                  onto_lower_triangle(divide_by_adjoint(left, upper, linalg::upper, on_failure)),
                  on_failure);
}

// The second input is the permutation. What lies beside or below the leading square is a triangular
// solve with that square's factors.
void through_lu(const Backward& step) {
  const std::int64_t side = step.node().shape()[-1];
  const Slice square{0, side};
  const Slice rest{side, {}};
  const Tensor l = step.output(0)(ellipsis, square, square);
  const Tensor u = step.output(1)(ellipsis, square, square);
  const auto below_l = [&](const Tensor& x) {
    return linalg::solve_triangular(adjoint(l), x, linalg::upper, linalg::Diagonal::unit);
  };
  Tensor by_l = step.cotangent(0)(ellipsis, square, square);
  Tensor by_u = step.cotangent(1)(ellipsis, square, square);
  const Tensor beside = below_l(step.cotangent(1)(ellipsis, square, rest));
  const Tensor below =
      divide_by_adjoint(step.cotangent(0)(ellipsis, rest, square), u, linalg::upper);
  if (beside.size() != 0) by_l -= matmul(beside, adjoint(step.output(1)(ellipsis, square, rest)));
  if (below.size() != 0) by_u -= matmul(adjoint(step.output(0)(ellipsis, rest, square)), below);
  const Tensor inner = tril(matmul(adjoint(l), by_l), -1) + triu(matmul(by_u, adjoint(u)));
  const Tensor by_square = divide_by_adjoint(below_l(inner), u, linalg::upper);
  step.add(0, matmul(step.input(1), beside.size() != 0 ? concatenate({by_square, beside}, -1)
                                                       : concatenate({by_square, below}, -2)));
}

// In a wide matrix, what lies beside the leading square is only multiplied by the adjoint of Q.
void through_qr(const Backward& step) {
  require_reduced("qr", step, 0);
  const std::int64_t side = std::min(step.input_shape()[-2], step.input_shape()[-1]);
  const Slice square{0, side};
  const Slice rest{side, {}};
  const Tensor q = step.output(0)(ellipsis, square);
  const Tensor r = step.output(1)(ellipsis, square, square);
  const Tensor beside = step.cotangent(1)(ellipsis, square, rest);
  Tensor by_q = step.cotangent(0)(ellipsis, square);
  if (beside.size() != 0) by_q += matmul(step.input()(ellipsis, rest), adjoint(beside));
  const Tensor inner =
      matmul(step.cotangent(1)(ellipsis, square, square), adjoint(r)) - matmul(adjoint(q), by_q);
  const Tensor hermitian =
      triu(inner, 1) + adjoint(triu(inner, 1)) + on_diagonal(real(diagonal(inner)));
  const Tensor by_square = divide_by_adjoint(by_q + matmul(q, hermitian), r, linalg::upper);
  step.add(0, concatenate({by_square, matmul(q, beside)}, -1));
}

void through_eigh(const Backward& step) {
  const auto on_failure = step.settings<OnFailure>();
  const Tensor vectors = step.output(1).has_value()
                             ? step.output(1)
                             : linalg::eigh(step.input(), on_failure).eigenvectors;
  Tensor left = vectors * step.cotangent(0).expand_dims(-2);
  if (step.has_cotangent(1)) {
    const Tensor turns = skew(matmul(adjoint(vectors), step.cotangent(1)));
    left += matmul(vectors, chain(turns, 0.5 * inverse_gaps(step.output(0))));
  }
  add_to_matrices(step, 0, onto_lower_triangle(matmul(left, adjoint(vectors))), on_failure);
}

// The outputs are s, and perhaps u and vh. The matrices are not wide.
void through_svd(const Backward& step) {
  const auto on_failure = step.settings<OnFailure>();
  const bool has_vectors = step.output(1).has_value();
  if (has_vectors) require_reduced("svd", step, 1);
  const auto [whole_u, s, vh] = has_vectors
                                    ? linalg::Svd{step.output(1), step.output(0), step.output(2)}
                                    : linalg::svd(step.input(), linalg::reduced, on_failure);
  const Slice reduced{0, s.shape()[-1]};
  const Tensor u = whole_u(ellipsis, reduced);
  Tensor left = u * step.cotangent(0).expand_dims(-2);
  if (step.has_cotangent(1) || step.has_cotangent(2)) {
    const Tensor by_u = step.cotangent(1)(ellipsis, reduced);
    const Tensor overlap = matmul(adjoint(u), by_u);
    const Tensor of_u = skew(overlap);
    const Tensor of_v = skew(matmul(vh, adjoint(step.cotangent(2))));
    const Tensor inverse_sums = 1 / (s.expand_dims(-2) + s.expand_dims(-1));
    // A complex matrix also turns the phase between each pair of vectors, on the diagonal.
    left +=
        matmul(u, (chain(of_u + of_v, inverse_gaps(s)) + chain(of_u - of_v, inverse_sums)) * 0.5);
    if (u.shape()[-2] > u.shape()[-1])
      left += chain(by_u - matmul(u, overlap), 1 / s.expand_dims(-2));
  }
  add_to_matrices(step, 0, matmul(left, vh), on_failure);
}

constexpr auto rules_of_factorisations = std::to_array<Rule>({
    {"cholesky", through_cholesky},
    {"lu", through_lu},
    {"qr", through_qr},
    {"eigh", through_eigh},
    {"svd", through_svd},
});

}  // namespace

std::span<const Rule> factorisation_rules() { return rules_of_factorisations; }

}  // namespace clade::autodiff
