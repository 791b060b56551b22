#pragma once

#include <clade/tensor/tensor.hpp>

// No NaN equals another, and -0.0 equals 0.0. Complex numbers are ordered by their real parts, and
// then by their imaginary ones. Indices and counts are i64.
namespace clade {

/// Whether each element is among those of `set`.
[[nodiscard]] Tensor isin(const Operand& x, const Operand& set);

// The shapes of the results below depend on the data, so these functions evaluate and wait.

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

/// The distinct elements, with their first positions, the inverse and the counts.
[[nodiscard]] UniqueAll unique_all(const Tensor& x);

}  // namespace clade
