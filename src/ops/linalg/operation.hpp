#pragma once

#include <cstdint>

#include "ops/operation.hpp"

namespace clade::ops::linalg {

/// The steps of dense linear algebra, with their operands and results. All of those have one batch
/// axis first, which is left out here. Reflectors are two arrays: `[count,
/// reflector_length(rows)]`, and their divisors, `[count]`; see cl/numbers.cl.
enum class Task : std::uint8_t {
  /// A, of which it reads the lower triangle -> L, and whether it failed.
  cholesky,
  /// A -> L and U in one matrix; the row of A that each of those came from, as i32; and of a square
  /// one, the determinant, its mantissa and its real exponent.
  lu,
  /// The first two of those, and B -> X.
  solve_factored,
  /// A, B -> X.
  solve_triangular,
  /// A -> a matrix of its shape with R in the upper triangle, and reflectors.
  qr,
  /// Reflectors, C -> their product times C.
  apply_reflectors,
  /// A Hermitian A -> the real diagonal and off-diagonal, whose last element is 0; and reflectors.
  tridiagonalize,
  /// A square A -> the same, with the left reflectors and the right ones.
  bidiagonalize,
  /// A diagonal and an off-diagonal -> ascending eigenvalues, and their vectors.
  tridiagonal_eigh,
  /// The same -> descending singular values, their right vectors, and their left ones.
  bidiagonal_svd,
};

/// The longest side of a matrix. Pivots are found as floats.
inline constexpr std::int64_t max_side = 1 << 24;

/// The length of the row that stores a reflector. It is padded to whole vectors on any device.
[[nodiscard]] inline std::int64_t reflector_length(std::int64_t rows) { return round_up(rows, 16); }

/// One such step, for matrices of any size. Those from `qr` on take finite elements up to 2^21.
class Step final : public Operation {
 public:
  struct Options {
    /// For `solve_triangular`.
    bool is_upper = false;
    bool is_unit = false;
    /// For `apply_reflectors`: whether C is the identity.
    bool starts_as_identity = false;
  };

  Step(Task task, Options options) : task_(task), options_(options) {}

  [[nodiscard]] Task task() const noexcept { return task_; }
  [[nodiscard]] const Options& options() const noexcept { return options_; }

  [[nodiscard]] std::string_view name() const override { return "linalg"; }
  void write_key(std::vector<std::int64_t>& key) const override;
  [[nodiscard]] graph::Access access() const override;
  [[nodiscard]] bool skips_unwanted_results() const override { return true; }
  [[nodiscard]] Routine plan(const Invocation& invocation, const Hardware& hardware) const override;

 private:
  Task task_;
  Options options_;
};

}  // namespace clade::ops::linalg
