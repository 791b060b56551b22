// Eigenvalues and singular values, and what follows from those.

#include <clade/tensor/combine.hpp>
#include <clade/tensor/creation.hpp>
#include <clade/tensor/dtypes.hpp>

#include <algorithm>
#include <array>

#include "graph/axes.hpp"
#include "graph/promotion.hpp"
#include "tensor/linalg/matrices.hpp"
#include "tensor/linalg/qr.hpp"
#include "tensor/linalg/steps.hpp"
#include "tensor/operands.hpp"
#include "tensor/recording.hpp"

namespace clade::linalg {
namespace {

using detail::MatrixTask;
using detail::TinyTask;

constexpr std::string_view not_finite = "has an infinity or a NaN";

// Matrices that the kernels can take: those that are not finite have become zeros.
struct Bounded {
  explicit Bounded(const Tensor& a) {
    const detail::Normalized normalized(a, {-2, -1});
    matrices = where(normalized.is_not_finite, 0, normalized.values);
    scale = normalized.scale.squeeze(-1);
    failed = normalized.is_not_finite.squeeze({-2, -1});
  }

  Tensor matrices;
  Tensor scale;
  Tensor failed;
};

Tensor reflect(const Tensor& reflectors, const Tensor& divisors, const Tensor& vectors) {
  return detail::run_step(MatrixTask::apply_reflectors,
                          {reflectors, divisors, vectors.astype(reflectors.dtype())})[0];
}

Tensor hermitian_from_lower(const Tensor& a) {
  const Tensor index = arange(a.shape()[-1], DType::i32, a.stream());
  const Tensor row = index.expand_dims(-1);
  return where(row > index, a, where(row == index, real(a), detail::adjoint(a)));
}

Eigh decompose_hermitian(std::string_view action, const Tensor& x, bool has_vectors,
                         OnFailure on_failure) {
  detail::require_square(action, x);
  const Tensor a = detail::widened_to_float(x);
  if (a.size() == 0) return {real(diagonal(a)), a};
  detail::Failures failures{action, not_finite, on_failure, {}};
  Eigh result;
  if (const auto tiny = detail::solve_tiny(TinyTask::eigh, {a}, has_vectors ? a.shape()[-1] : 0)) {
    result = {(*tiny)[0], (*tiny)[1]};
    failures.failed = tiny->back();
  } else {
    const Bounded bounded(hermitian_from_lower(a));
    const auto form = detail::run_step(MatrixTask::tridiagonalize, {bounded.matrices});
    const auto spectrum = detail::run_step(MatrixTask::tridiagonal_eigh, {form[0], form[1]});
    result = {spectrum[0] * bounded.scale, reflect(form[2], form[3], spectrum[1])};
    failures.failed = bounded.failed;
  }
  std::array marked{failures.mark(result.eigenvalues, 1),
                    has_vectors ? failures.mark(result.eigenvectors, 2) : Tensor()};
  detail::record("eigh", std::span(&a, 1), marked, on_failure);
  return {marked[0], marked[1]};
}

// The SVD of normalised matrices with no more columns than rows.
Svd decompose_tall(const Tensor& a, Mode mode) {
  const std::int64_t columns = a.shape()[-1];
  if (a.shape()[-2] == columns) {
    const auto form = detail::run_step(MatrixTask::bidiagonalize, {a});
    const auto spectrum = detail::run_step(MatrixTask::bidiagonal_svd, {form[0], form[1]});
    return {reflect(form[2], form[3], spectrum[2]), spectrum[0],
            detail::adjoint(reflect(form[4], form[5], spectrum[1]))};
  }
  const auto [q, r] = detail::factor_qr(a, mode);
  Svd result = decompose_tall(r.slice(-2, 0, columns), mode);
  result.u = concatenate(
      {matmul(q.slice(-1, 0, columns), result.u), q.slice(-1, columns, q.shape()[-1])}, -1);
  return result;
}

// With no mode, it gives only the values.
Svd decompose(std::string_view action, const Tensor& x, std::optional<Mode> mode,
              OnFailure on_failure) {
  graph::require_matrices(action, x.shape());
  const Tensor a = detail::widened_to_float(x);
  const std::int64_t rows = a.shape()[-2];
  const std::int64_t columns = a.shape()[-1];
  if (rows < columns) {
    const auto [u, s, vh] = decompose(action, a.matrix_transpose(), mode, on_failure);
    return mode ? Svd{vh.matrix_transpose(), s, u.matrix_transpose()} : Svd{{}, s, {}};
  }
  const std::int64_t kept = !mode ? 0 : mode->is_complete() ? rows : columns;
  if (a.size() == 0) {
    const Shape batch = detail::batch_of(a);
    return {detail::identities(a, batch, rows, kept), real(diagonal(a)),
            detail::identities(a, batch, columns, columns)};
  }
  detail::Failures failures{action, not_finite, on_failure, {}};
  Svd result;
  if (const auto tiny = detail::solve_tiny(TinyTask::svd, {a}, kept)) {
    result = mode ? Svd{(*tiny)[1], (*tiny)[0], (*tiny)[2]} : Svd{{}, (*tiny)[0], {}};
    failures.failed = tiny->back();
  } else {
    const Bounded bounded(a);
    result = decompose_tall(bounded.matrices, mode.value_or(reduced));
    result.s *= bounded.scale;
    failures.failed = bounded.failed;
  }
  std::array marked{failures.mark(result.s, 1), mode ? failures.mark(result.u, 2) : Tensor(),
                    mode ? failures.mark(result.vh, 2) : Tensor()};
  detail::record("svd", std::span(&a, 1), marked, on_failure);
  return {marked[1], marked[0], marked[2]};
}

double epsilons(const Tensor& x, std::int64_t count) {
  return static_cast<double>(count) * finfo(graph::widen_half(detail::floating_dtype(x))).eps;
}

double usual_tolerance(std::string_view action, const Tensor& x) {
  graph::require_matrices(action, x.shape());
  return epsilons(x, std::max(x.shape()[-2], x.shape()[-1]));
}

// Which singular values count as zero. A NaN never does.
Tensor is_negligible(const Tensor& values, const Operand& rtol) {
  if (values.shape()[-1] == 0) return values.astype(DType::boolean);
  return values <= (values.select(-1, 0) * rtol).expand_dims(-1);
}

// Divides each row of `x` by a singular value, or makes it zero.
Tensor divide_rows(const Tensor& x, const Tensor& values, const Operand& rtol) {
  return where(is_negligible(values, rtol).expand_dims(-1), 0, x / values.expand_dims(-1));
}

Tensor pseudo_inverse(const Tensor& a, const Svd& svd, const Operand& rtol, OnFailure on_failure) {
  return detail::recorded(
      "pinv", {a},
      matmul(detail::adjoint(svd.vh), divide_rows(detail::adjoint(svd.u), svd.s, rtol)),
      on_failure);
}

}  // namespace

Eigh eigh(const Tensor& x, OnFailure on_failure) {
  return decompose_hermitian("eigh", x, true, on_failure);
}

Tensor eigvalsh(const Tensor& x, OnFailure on_failure) {
  return decompose_hermitian("eigvalsh", x, false, on_failure).eigenvalues;
}

Svd svd(const Tensor& x, Mode mode, OnFailure on_failure) {
  return decompose("svd", x, mode, on_failure);
}

Tensor svdvals(const Tensor& x, OnFailure on_failure) {
  return decompose("svdvals", x, std::nullopt, on_failure).s;
}

Tensor lstsq(const Tensor& a, const Tensor& b, const Operand& rtol, OnFailure on_failure) {
  const detail::LinearSystem system("lstsq", a, b);
  const auto [u, s, vh] = decompose("lstsq", system.a, reduced, on_failure);
  const Tensor x =
      matmul(detail::adjoint(vh), divide_rows(matmul(detail::adjoint(u), system.b), s, rtol));
  if (!detail::is_recorded(system.a)) return system.shaped(x);
  return system.shaped(detail::recorded(
      "lstsq", {system.a, system.b, pseudo_inverse(system.a, {u, s, vh}, rtol, on_failure)}, x,
      on_failure));
}

// Epsilon times the number of rows would drop real components of a tall matrix in f32: it is 12%
// for a million rows.
Tensor lstsq(const Tensor& a, const Tensor& b, OnFailure on_failure) {
  const detail::LinearSystem system("lstsq", a, b);
  const auto [shorter, longer] = std::minmax({a.shape()[-2], a.shape()[-1]});
  return lstsq(a, b, epsilons(system.a, std::min(longer, std::max<std::int64_t>(shorter, 32))),
               on_failure);
}

Tensor pinv(const Tensor& x, const Operand& rtol, OnFailure on_failure) {
  return pseudo_inverse(x, decompose("pinv", x, reduced, on_failure), rtol, on_failure);
}

Tensor pinv(const Tensor& x, OnFailure on_failure) {
  return pinv(x, usual_tolerance("pinv", x), on_failure);
}

Tensor matrix_rank(const Tensor& x, const Operand& rtol) {
  const Tensor values = decompose("matrix_rank", x, std::nullopt, OnFailure::error).s;
  return count_nonzero(!is_negligible(values, rtol), -1);
}

Tensor matrix_rank(const Tensor& x) { return matrix_rank(x, usual_tolerance("matrix_rank", x)); }

}  // namespace clade::linalg
