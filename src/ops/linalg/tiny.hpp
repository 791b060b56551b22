#pragma once

#include <clade/graph/shape.hpp>

#include <cstdint>
#include <memory>
#include <vector>

#include "ops/operation.hpp"

// Matrices that one work-item holds in its registers, or one lane of a CPU's vectors.
namespace clade::ops::linalg {

/// cl/tiny.cl has the results of each.
enum class TinyTask : std::uint8_t {
  cholesky,
  lu,
  determinant,
  solve,
  solve_triangular,  ///< With the upper triangle.
  qr,
  eigh,
  svd,
};

struct TinyProblem {
  /// One operand or result of one matrix.
  struct Array {
    Shape shape;
    DType dtype;

    [[nodiscard]] std::int64_t reals() const;
  };

  TinyTask task;
  DType dtype;
  std::int64_t rows;
  std::int64_t columns;
  /// The columns of the right-hand side, or of Q, U or the eigenvectors; 0 for none.
  std::int64_t wide = 0;

  friend auto operator<=>(const TinyProblem&, const TinyProblem&) = default;

  [[nodiscard]] std::vector<Array> operands() const;
  [[nodiscard]] std::vector<Array> results() const;

  [[nodiscard]] bool fits(const Hardware& hardware) const;
  /// Whether it should be `as_function`, and so fuse with the formulas around it.
  [[nodiscard]] bool fuses() const;
  /// A function from each real of the operands to each of the results.
  [[nodiscard]] std::shared_ptr<const graph::UserFunction> as_function() const;
};

/// The same in a kernel of its own. Operands and results have a batch axis first.
class TinyKernel final : public Operation {
 public:
  explicit TinyKernel(const TinyProblem& problem) : problem_(problem) {}

  [[nodiscard]] const TinyProblem& problem() const noexcept { return problem_; }

  [[nodiscard]] std::string_view name() const override { return "tiny_linalg"; }
  void write_key(std::vector<std::int64_t>& key) const override;
  [[nodiscard]] Routine plan(const Invocation& invocation, const Hardware& hardware) const override;

 private:
  TinyProblem problem_;
};

}  // namespace clade::ops::linalg
