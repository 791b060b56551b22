#pragma once

#include <clade/tensor/tensor.hpp>

#include "graph/node.hpp"

namespace clade::detail {

/// `base`, with each of `values` applied at its position along an axis. `base` and `values` have
/// one dtype, which except for `put` must be an `atomic_dtype`. The positions have the same rank,
/// broadcast to the values, and are clamped. For `put` and for complex products they may vary only
/// along the axis. If `put` has several values for one position, the last stays.
[[nodiscard]] Tensor scatter(graph::Scattering how, const Tensor& base, const Tensor& positions,
                             const Tensor& values, std::size_t axis);

/// The same as `put`, where the values for one place are known to be equal.
[[nodiscard]] Tensor put_distinct(const Tensor& base, const Tensor& positions, const Tensor& values,
                                  std::size_t axis);

/// Devices work atomically only in 32 or 64 bits.
[[nodiscard]] DType atomic_dtype(DType dtype);

[[nodiscard]] bool adds_doubles(const Stream& stream);

}  // namespace clade::detail
