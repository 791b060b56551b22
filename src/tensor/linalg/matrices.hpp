#pragma once

#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/linalg.hpp>

#include <string_view>

// What the functions of linear algebra share on the level of tensors.
namespace clade::detail {

/// Throws unless a tensor holds square matrices.
void require_square(std::string_view action, const Tensor& x);

/// The shape of the axes before the last `rank`.
[[nodiscard]] Shape batch_of(const Tensor& x, std::size_t rank = 2);
[[nodiscard]] Shape with_batch(const Shape& batch, const Shape& each);

[[nodiscard]] inline Tensor adjoint(const Tensor& x) { return conj(x).matrix_transpose(); }
/// An identity for each matrix of a batch.
[[nodiscard]] Tensor identities(const Tensor& like, const Shape& batch, std::int64_t rows,
                                std::int64_t columns);

/// `a` and `b` of a linear system, in one dtype. `b` holds matrices.
struct LinearSystem {
  LinearSystem(std::string_view action, const Tensor& matrices, const Tensor& right_hand_side);

  [[nodiscard]] Tensor broadcast(const Tensor& x, std::size_t rank = 2) const;
  /// Drops the last axis if the right-hand side was a vector.
  [[nodiscard]] Tensor shaped(const Tensor& solution) const;

  Tensor a;
  Tensor b;
  Shape batch;
  bool is_vector;
};

/// The settings of the recorded function `solve_triangular`.
struct TriangularSolve {
  linalg::Triangle triangle;
  linalg::Diagonal diagonal;
  linalg::OnFailure on_failure;
};

/// Which matrices of a batch have no result, and what is to come of that.
struct Failures {
  std::string_view action;
  /// What is wrong with such a matrix, as in "is singular".
  std::string_view fault;
  linalg::OnFailure on_failure;
  /// True or non-zero for each. The batch of a result may be broadcast from its shape.
  Tensor failed;

  /// Applies `on_failure` to a result that has `rank` axes after its batch.
  [[nodiscard]] Tensor mark(const Tensor& result, std::size_t rank) const;
};

/// A tensor scaled by powers of two, so that no sum of its squares overflows; see
/// ops/linalg/cl/numbers.cl.
struct Normalized {
  /// With one factor for all elements along `axes`.
  Normalized(const Tensor& x, const Axes& axes);

  Tensor values;
  /// These two keep the reduced axes: the factor that undoes the scaling, and whether an element is
  /// not finite.
  Tensor scale;
  Tensor is_not_finite;
};

}  // namespace clade::detail
