#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "compiler/size.hpp"

namespace clade::compiler {

/// The least and the greatest value that an index takes.
struct Interval {
  Size low;
  Size high;

  [[nodiscard]] bool within(Size extent) const { return min(low, extent - 1 - high) >= 0; }
};

/// An index as a constant plus multiples of variables. Views map such forms to such forms, so any
/// chain of them folds into an offset and strides.
class IndexForm {
 public:
  struct Term {
    int variable = 0;
    Size coefficient;

    friend bool operator==(const Term&, const Term&) = default;
  };
  using Identity = std::vector<std::pair<int, std::int64_t>>;

  IndexForm() = default;
  explicit IndexForm(Size constant) : constant_(constant) {}
  [[nodiscard]] static IndexForm of(int variable, Size coefficient = 1);

  [[nodiscard]] Size constant() const noexcept { return constant_; }
  /// Sorted by variable, and none is zero.
  [[nodiscard]] const std::vector<Term>& terms() const noexcept { return terms_; }
  [[nodiscard]] Size coefficient(int variable) const noexcept;
  /// Equal for forms that are equal at every size. Unlike `==`, this puts no guard on a plan.
  [[nodiscard]] Identity identity() const;

  /// The same form, with variable `numbers[v]` for each variable `v`.
  [[nodiscard]] IndexForm renamed(const std::vector<int>& numbers) const;

  /// Adds `factor * other`.
  IndexForm& add(const IndexForm& other, Size factor = 1);
  /// Puts `replacement` in the place of a variable.
  void substitute(int variable, const IndexForm& replacement);

  friend bool operator==(const IndexForm&, const IndexForm&) = default;

 private:
  std::vector<Term> terms_;
  Size constant_;
};

/// A position in a tensor: one form for each axis.
using Coordinates = std::vector<IndexForm>;

}  // namespace clade::compiler
