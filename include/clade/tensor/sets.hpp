#pragma once

#include <clade/tensor/tensor.hpp>

// No NaN equals another, and -0.0 equals 0.0. Complex numbers are ordered by their real parts, and
// then by their imaginary ones. Indices and counts are i64.
namespace clade {

/// Whether each element is among those of `set`.
[[nodiscard]] Tensor isin(const Operand& x, const Operand& set);

// The shape of the results below depends on the data, so these compute that at once, and wait.

/// The distinct elements, ascending.
[[nodiscard]] Tensor unique(const Tensor& x);

/// What `unique_counts` gives.
struct UniqueCounts {
  Tensor values;
  Tensor counts;
};

/// The same, and how often each occurs.
[[nodiscard]] UniqueCounts unique_counts(const Tensor& x);

/// What `unique_inverse` gives.
struct UniqueInverse {
  Tensor values;
  /// In the shape of `x`, each element's position among the values.
  Tensor inverse_indices;
};

/// The distinct elements, and how `x` is made of them.
[[nodiscard]] UniqueInverse unique_inverse(const Tensor& x);

/// What `unique_all` gives.
struct UniqueAll {
  Tensor values;
  /// The row-major position at which each first occurs.
  Tensor indices;
  Tensor inverse_indices;
  Tensor counts;
};

/// All of those.
[[nodiscard]] UniqueAll unique_all(const Tensor& x);

}  // namespace clade
