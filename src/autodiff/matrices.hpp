#pragma once

#include <cmath>

#include "autodiff/rules.hpp"
#include "tensor/linalg/matrices.hpp"

// What the rules of linear algebra share.
namespace clade::autodiff {

using detail::adjoint;

/// `Backward::add` for matrices. Where one has failed with `OnFailure::nan`, its gradient is NaN
/// only if its results count, so that a `where` can leave it out.
inline void add_to_matrices(const Backward& step, std::size_t input, const Tensor& term,
                            linalg::OnFailure on_failure) {
  if (on_failure == linalg::OnFailure::error) return step.add(input, term);
  const auto by_matrix = [&](const Tensor& x) {
    return x.reshape(detail::with_batch(detail::batch_of(term), {1, -1}));
  };
  const Tensor nan = full({}, NAN, term.dtype(), term.stream());
  Tensor if_failed = zeros({}, term.dtype(), term.stream());
  for (std::size_t i = 0; i < step.record().outputs.size(); ++i) {
    if (step.has_cotangent(i))
      if_failed += sum(chain(by_matrix(step.cotangent(i)), nan), -1, keepdims);
  }
  step.add(input, where(any(isnan(by_matrix(step.output())), -1, keepdims), if_failed, term));
}

/// `x` times the inverse of a triangle's adjoint.
inline Tensor divide_by_adjoint(const Tensor& x, const Tensor& matrices, linalg::Triangle triangle,
                                linalg::OnFailure on_failure = linalg::OnFailure::error) {
  return adjoint(linalg::solve_triangular(matrices, adjoint(x), triangle, linalg::Diagonal::stored,
                                          on_failure));
}

inline Tensor on_diagonal(const Tensor& vectors) {
  return where(eye(vectors.shape()[-1], DType::boolean, vectors.stream()), vectors.expand_dims(-1),
               0);
}

}  // namespace clade::autodiff
