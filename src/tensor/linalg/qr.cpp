#include "tensor/linalg/qr.hpp"

#include <clade/tensor/creation.hpp>

#include <algorithm>

#include "graph/axes.hpp"
#include "tensor/along_axis.hpp"
#include "tensor/linalg/matrices.hpp"
#include "tensor/linalg/steps.hpp"
#include "tensor/operands.hpp"
#include "tensor/recording.hpp"

namespace clade::detail {
namespace {

// A panel is the work of one group, so a much taller matrix is divided.
constexpr std::int64_t tallest_undivided = 4096;

std::int64_t rows_of_a_band(std::int64_t columns) {
  return std::max<std::int64_t>(512, 8 * columns);
}

// TSQR: factors bands of rows as a batch, and then their stacked triangles. The zeros that fill the
// last band stay zeros in Q.
linalg::Qr factor_in_bands(const Tensor& a) {
  const Shape batch = batch_of(a);
  const std::int64_t rows = a.shape()[-2];
  const std::int64_t columns = a.shape()[-1];
  const std::int64_t band = rows_of_a_band(columns);
  const std::int64_t bands = ops::ceil_div(rows, band);
  const Tensor padded = padded_along(a, -2, 0, (bands * band) - rows);
  const auto [q, r] =
      factor_qr(padded.reshape(with_batch(batch, {bands, band, columns})), linalg::reduced);
  const linalg::Qr top =
      factor_qr(r.reshape(with_batch(batch, {bands * columns, columns})), linalg::reduced);
  return {matmul(q, top.q.reshape(r.shape()))
              .reshape(with_batch(batch, {bands * band, columns}))
              .slice(-2, 0, rows),
          top.r};
}

std::int64_t columns_of_q(const Tensor& a, linalg::Mode mode) {
  return mode.is_complete() ? a.shape()[-2] : std::min(a.shape()[-2], a.shape()[-1]);
}

}  // namespace

linalg::Qr factor_qr(const Tensor& a, linalg::Mode mode) {
  const std::int64_t rows = a.shape()[-2];
  if (!mode.is_complete() && rows > std::max(tallest_undivided, 2 * rows_of_a_band(a.shape()[-1])))
    return factor_in_bands(a);
  const std::int64_t kept = columns_of_q(a, mode);
  const std::vector<Tensor> factors = run_step(MatrixTask::qr, {a});
  return {run_step(MatrixTask::apply_reflectors,
                   {factors[1], factors[2], identities(a, batch_of(a), rows, kept)},
                   {.starts_as_identity = true})[0],
          triu(factors[0].slice(-2, 0, kept))};
}

}  // namespace clade::detail

namespace clade::linalg {

Qr qr(const Tensor& x, Mode mode) {
  graph::require_matrices("qr", x.shape());
  const Tensor a = detail::widened_to_float(x);
  const std::int64_t kept = detail::columns_of_q(a, mode);
  if (a.size() == 0)
    return {detail::identities(a, detail::batch_of(a), a.shape()[-2], kept), a.slice(-2, 0, kept)};
  auto factors = detail::solve_tiny(detail::TinyTask::qr, {a}, kept);
  if (!factors) {
    const detail::Normalized columns(a, -2);
    const auto [q, r] = detail::factor_qr(columns.values, mode);
    factors = {q, r * columns.scale};
  }
  detail::record("qr", std::span(&a, 1), *factors);
  return {(*factors)[0], (*factors)[1]};
}

}  // namespace clade::linalg
