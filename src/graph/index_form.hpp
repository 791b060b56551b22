#pragma once

#include <compare>
#include <cstdint>
#include <vector>

namespace clade::graph {

/// The least and the greatest value that an index takes.
struct Interval {
  std::int64_t low = 0;
  std::int64_t high = 0;

  [[nodiscard]] bool within(std::int64_t extent) const noexcept {
    return low >= 0 && high < extent;
  }
};

/// An index as a constant plus multiples of variables. Views map such forms to such forms, so any
/// chain of them folds into an offset and strides.
class IndexForm {
 public:
  struct Term {
    int variable = 0;
    std::int64_t coefficient = 0;

    friend auto operator<=>(const Term&, const Term&) = default;
  };

  IndexForm() = default;
  explicit IndexForm(std::int64_t constant) : constant_(constant) {}
  [[nodiscard]] static IndexForm of(int variable, std::int64_t coefficient = 1);

  [[nodiscard]] std::int64_t constant() const noexcept { return constant_; }
  /// Sorted by variable, and none is zero.
  [[nodiscard]] const std::vector<Term>& terms() const noexcept { return terms_; }
  [[nodiscard]] std::int64_t coefficient(int variable) const noexcept;

  /// Adds `factor * other`.
  IndexForm& add(const IndexForm& other, std::int64_t factor = 1);
  /// Puts `replacement` in the place of a variable.
  void substitute(int variable, const IndexForm& replacement);

  friend auto operator<=>(const IndexForm&, const IndexForm&) = default;

 private:
  std::int64_t constant_ = 0;
  std::vector<Term> terms_;
};

/// A position in a tensor: one form for each axis.
using Coordinates = std::vector<IndexForm>;

/// `sum + a * b`. Throws `ShapeError` on overflow.
[[nodiscard]] std::int64_t checked_multiply_add(std::int64_t a, std::int64_t b, std::int64_t sum);

}  // namespace clade::graph
