#pragma once

#include <cstdint>
#include <string>

#include "ops/linalg/planner.hpp"

// Each `plan_` function takes the operands and gives the results that `Task` lists. It says in a
// few words what it has planned.
namespace clade::ops::linalg {

[[nodiscard]] std::string plan_cholesky(Planner& planner);
[[nodiscard]] std::string plan_lu(Planner& planner);
[[nodiscard]] std::string plan_solve_factored(Planner& planner);
[[nodiscard]] std::string plan_solve_triangular(Planner& planner, bool is_upper, bool is_unit);
[[nodiscard]] std::string plan_qr(Planner& planner);
[[nodiscard]] std::string plan_apply_reflectors(Planner& planner, bool starts_as_identity);
[[nodiscard]] std::string plan_condense(Planner& planner, bool is_bidiagonal);
[[nodiscard]] std::string plan_divide_and_conquer(Planner& planner, bool is_bidiagonal);

/// A triangle of a square block, without its diagonal. A diagonal with no memory is all ones.
struct Triangle {
  Block matrix;
  Block diagonal{};
  bool is_upper = false;
};

/// Replaces `x` by the solution for that right-hand side.
void solve_triangular(Planner& planner, const Triangle& triangle, const Block& x);

/// Householder reflectors as a result of an operation: a row of whole packs for each, and then
/// their divisors.
struct Reflectors {
  /// A column for each.
  Block vectors;
  Block divisors;

  Reflectors(const Block& stored, Block their_divisors, std::int64_t rows)
      : vectors(stored.transposed().rows_in({0, rows})), divisors(std::move(their_divisors)) {}

  /// Some of them, from the row where the first one starts.
  [[nodiscard]] Reflectors part(Range range) const {
    Reflectors some = *this;
    some.vectors = vectors({range.first, vectors.rows}, range);
    some.divisors = divisors.rows_in(range);
    return some;
  }
};

}  // namespace clade::ops::linalg
