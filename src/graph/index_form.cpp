#include "graph/index_form.hpp"

#include <clade/base/error.hpp>

#include <algorithm>

namespace clade::graph {

std::int64_t checked_multiply_add(std::int64_t a, std::int64_t b, std::int64_t sum) {
  std::int64_t result = 0;
  if (__builtin_mul_overflow(a, b, &result) || __builtin_add_overflow(result, sum, &result)) {
    throw ShapeError("eval: the views in this formula make indices of more than 63 bits");
  }
  return result;
}

IndexForm IndexForm::of(int variable, std::int64_t coefficient) {
  IndexForm form;
  if (coefficient != 0) form.terms_.push_back({variable, coefficient});
  return form;
}

std::int64_t IndexForm::coefficient(int variable) const noexcept {
  const auto term = std::ranges::find(terms_, variable, &Term::variable);
  return term == terms_.end() ? 0 : term->coefficient;
}

IndexForm& IndexForm::add(const IndexForm& other, std::int64_t factor) {
  constant_ = checked_multiply_add(other.constant_, factor, constant_);
  for (const Term& added : other.terms_) {
    auto term = std::ranges::lower_bound(terms_, added.variable, {}, &Term::variable);
    if (term == terms_.end() || term->variable != added.variable) {
      term = terms_.insert(term, {added.variable, 0});
    }
    term->coefficient = checked_multiply_add(added.coefficient, factor, term->coefficient);
    if (term->coefficient == 0) terms_.erase(term);
  }
  return *this;
}

void IndexForm::substitute(int variable, const IndexForm& replacement) {
  const std::int64_t factor = coefficient(variable);
  if (factor != 0) add(of(variable), -factor).add(replacement, factor);
}

}  // namespace clade::graph
