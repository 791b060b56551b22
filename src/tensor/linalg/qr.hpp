#pragma once

#include <clade/tensor/linalg.hpp>

namespace clade::detail {

/// QR of matrices that are not empty, and whose elements have been normalised.
[[nodiscard]] linalg::Qr factor_qr(const Tensor& a, linalg::Mode mode);

}  // namespace clade::detail
