#pragma once

#include <clade/tensor/products.hpp>
#include <clade/tensor/rearranging.hpp>
#include <clade/tensor/reductions.hpp>
#include <clade/tensor/tensor.hpp>

#include <concepts>
#include <cstdint>

/// Dense linear algebra, with the names and meanings of the Python array API standard.
///
/// The last two axes hold the matrices, and all before them are a batch. The precision is the
/// input's, and at least f32; integers count as the default float.
namespace clade::linalg {

using clade::diagonal;
using clade::LinalgError;
using clade::matmul;
using clade::outer;
using clade::tensordot;
using clade::trace;
using clade::vecdot;

/// What becomes of a matrix that is singular, not positive definite, or not finite.
enum class OnFailure : std::uint8_t {
  error,  ///< Reading the result throws `LinalgError`, which names its place in the batch.
  nan,    ///< Its results are NaN, and those of the others are unaffected.
};

/// Which triangle of a matrix: `upper` or `lower`. A `bool` is the standard's argument `upper`.
class Triangle {
 public:
  constexpr Triangle(std::same_as<bool> auto is_upper) noexcept : is_upper_(is_upper) {}
  [[nodiscard]] constexpr bool is_upper() const noexcept { return is_upper_; }

 private:
  bool is_upper_;
};
inline constexpr Triangle upper = true;
inline constexpr Triangle lower = false;

/// Whether orthogonal factors are square (`complete`), or have only as many vectors as the matrix's
/// shorter side (`reduced`). A `bool` is the standard's argument `full_matrices`.
class Mode {
 public:
  constexpr Mode(std::same_as<bool> auto is_complete) noexcept : is_complete_(is_complete) {}
  [[nodiscard]] constexpr bool is_complete() const noexcept { return is_complete_; }

 private:
  bool is_complete_;
};
inline constexpr Mode complete = true;
inline constexpr Mode reduced = false;

/// The Cholesky factor: `l` with `x = l l*`, or `u` with `x = u* u`. It reads only that triangle of
/// `x`.
[[nodiscard]] Tensor cholesky(const Tensor& x, Triangle triangle = lower,
                              OnFailure on_failure = OnFailure::error);
[[nodiscard]] Tensor cholesky(const Tensor& x, OnFailure on_failure);

/// `x = p l u`, with a permutation matrix, a lower factor with ones on its diagonal, and an upper.
struct Lu {
  Tensor p;
  Tensor l;
  Tensor u;
};
/// The LU decomposition with partial pivoting, for any shape and rank.
[[nodiscard]] Lu lu(const Tensor& x);

/// `x = q r`, with orthonormal columns in `q` and an upper triangular `r`.
struct Qr {
  Tensor q;
  Tensor r;
};
/// The QR decomposition by Householder reflections, for any shape and rank.
[[nodiscard]] Qr qr(const Tensor& x, Mode mode = reduced);

/// Ascending real eigenvalues, and a column of unit length for each.
struct Eigh {
  Tensor eigenvalues;
  Tensor eigenvectors;
};
/// The eigendecomposition of a symmetric or Hermitian matrix, or only its eigenvalues. Both read
/// only the lower triangle.
[[nodiscard]] Eigh eigh(const Tensor& x, OnFailure on_failure = OnFailure::error);
[[nodiscard]] Tensor eigvalsh(const Tensor& x, OnFailure on_failure = OnFailure::error);

/// `x = u diag(s) vh`, with descending singular values.
struct Svd {
  Tensor u;
  Tensor s;
  Tensor vh;
};
/// The singular value decomposition, or only the singular values. For a tall matrix, ask for
/// `reduced`.
[[nodiscard]] Svd svd(const Tensor& x, Mode mode = complete,
                      OnFailure on_failure = OnFailure::error);
[[nodiscard]] Tensor svdvals(const Tensor& x, OnFailure on_failure = OnFailure::error);

/// The `x` with `a x = b`. If `b` has one axis it is a vector; else it holds matrices, and the two
/// batches broadcast.
[[nodiscard]] Tensor solve(const Tensor& a, const Tensor& b,
                           OnFailure on_failure = OnFailure::error);
/// The inverse.
[[nodiscard]] Tensor inv(const Tensor& x, OnFailure on_failure = OnFailure::error);

/// Whether a triangle's diagonal is read, or taken as ones.
enum class Diagonal : std::uint8_t { stored, unit };

/// The same as `solve`, but it reads only one triangle of `a`.
[[nodiscard]] Tensor solve_triangular(const Tensor& a, const Tensor& b, Triangle triangle = upper,
                                      Diagonal diagonal = Diagonal::stored,
                                      OnFailure on_failure = OnFailure::error);

/// The least-squares solution of `a x = b` that has the smallest norm; `a` may have any shape and
/// rank. Singular values up to `rtol` times the largest count as 0. By default `rtol` is the
/// dtype's epsilon times `min(longer side, max(shorter side, 32))`.
[[nodiscard]] Tensor lstsq(const Tensor& a, const Tensor& b,
                           OnFailure on_failure = OnFailure::error);
[[nodiscard]] Tensor lstsq(const Tensor& a, const Tensor& b, const Operand& rtol,
                           OnFailure on_failure = OnFailure::error);

/// The pseudo-inverse, and the rank as i64. Here `rtol` is by default epsilon times the longer
/// side. It may be a tensor that broadcasts to the batch.
[[nodiscard]] Tensor pinv(const Tensor& x, OnFailure on_failure = OnFailure::error);
[[nodiscard]] Tensor pinv(const Tensor& x, const Operand& rtol,
                          OnFailure on_failure = OnFailure::error);
[[nodiscard]] Tensor matrix_rank(const Tensor& x);
[[nodiscard]] Tensor matrix_rank(const Tensor& x, const Operand& rtol);

/// The determinant. It overflows only if its own value does.
[[nodiscard]] Tensor det(const Tensor& x);

/// `det = sign * exp(logabsdet)`. A singular matrix has 0 and minus infinity.
struct Slogdet {
  Tensor sign;
  Tensor logabsdet;
};
/// The determinant in a form that does not overflow.
[[nodiscard]] Slogdet slogdet(const Tensor& x);

/// A matrix to an integer power, by repeated squaring. A negative power is that of the inverse; any
/// other keeps the dtype.
[[nodiscard]] Tensor matrix_power(const Tensor& x, std::int64_t n,
                                  OnFailure on_failure = OnFailure::error);

/// The cross product along an axis of extent 3, which is counted from the last.
[[nodiscard]] Tensor cross(const Tensor& a, const Tensor& b, std::int64_t axis = -1);

/// A view with the last two axes swapped.
[[nodiscard]] inline Tensor matrix_transpose(const Tensor& x) { return x.matrix_transpose(); }

/// `sum(abs(x)^order)^(1 / order)` over all axes or some. Order 0 counts the non-zeros, and the
/// infinities give the extremes. It overflows or underflows only if its own value does.
[[nodiscard]] Tensor vector_norm(const Tensor& x, KeepDims keep = false, double order = 2);
[[nodiscard]] Tensor vector_norm(const Tensor& x, const Axes& axes, KeepDims keep = false,
                                 double order = 2);

/// The norms of a matrix that have a name.
enum class Norm : std::uint8_t { frobenius, nuclear };

/// A named norm, or that of an order: the largest column sum for 1, the largest row sum for
/// infinity, and the largest singular value for 2. The negative orders give the smallest.
[[nodiscard]] Tensor matrix_norm(const Tensor& x, KeepDims keep = false,
                                 Norm norm = Norm::frobenius);
[[nodiscard]] Tensor matrix_norm(const Tensor& x, KeepDims keep, double order);

}  // namespace clade::linalg
