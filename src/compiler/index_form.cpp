#include "compiler/index_form.hpp"

#include <algorithm>

namespace clade::compiler {

IndexForm IndexForm::of(int variable, Size coefficient) {
  IndexForm form;
  if (coefficient != 0) form.terms_.push_back({variable, coefficient});
  return form;
}

Size IndexForm::coefficient(int variable) const noexcept {
  const auto term = std::ranges::find(terms_, variable, &Term::variable);
  return term == terms_.end() ? 0 : term->coefficient;
}

IndexForm IndexForm::renamed(const std::vector<int>& numbers) const {
  IndexForm form(constant_);
  for (const auto [variable, coefficient] : terms_) form.add(of(numbers[variable], coefficient));
  return form;
}

IndexForm::Identity IndexForm::identity() const {
  Identity identity{constant_.identity()};
  for (const auto [variable, coefficient] : terms_) {
    identity.insert(identity.end(), {{variable, 0}, coefficient.identity()});
  }
  return identity;
}

IndexForm& IndexForm::add(const IndexForm& other, Size factor) {
  constant_ += other.constant_ * factor;
  for (const Term& added : other.terms_) {
    auto term = std::ranges::lower_bound(terms_, added.variable, {}, &Term::variable);
    if (term == terms_.end() || term->variable != added.variable) {
      term = terms_.insert(term, {added.variable, 0});
    }
    term->coefficient += added.coefficient * factor;
    if (term->coefficient == 0) terms_.erase(term);
  }
  return *this;
}

void IndexForm::substitute(int variable, const IndexForm& replacement) {
  const auto term = std::ranges::find(terms_, variable, &Term::variable);
  if (term == terms_.end()) return;
  const Size factor = term->coefficient;
  terms_.erase(term);
  add(replacement, factor);
}

}  // namespace clade::compiler
