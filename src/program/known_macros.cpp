#include "program/known_macros.hpp"

#include <utility>

namespace clade::detail {

std::optional<bool> KnownMacros::is_defined(std::string_view macro) const {
  const Fact fact = fact_of(now_, macro);
  if (fact == unknown) return std::nullopt;
  return fact >= defined;
}

std::optional<std::string> KnownMacros::value_of(std::string_view macro) const {
  const Fact fact = fact_of(now_, macro);
  if (fact < first_value) return std::nullopt;
  return values_[fact - first_value];
}

void KnownMacros::declare_private(std::string_view macro) {
  const std::size_t index = index_of(macro);
  initial_[index] = undefined;
}

void KnownMacros::define(std::string_view macro, std::optional<std::string_view> value) {
  set(now_, macro, value ? first_value + static_cast<Fact>(values_.size()) : defined);
  if (value) values_.emplace_back(*value);
}

void KnownMacros::undefine(std::string_view macro) { set(now_, macro, undefined); }

void KnownMacros::forget() {
  if (!now_) return;
  for (std::size_t index = 0; index < now_->size(); ++index) {
    if (initial_[index] == unknown) (*now_)[index] = unknown;
  }
}

void KnownMacros::open_conditional(const Condition& condition) {
  open_.push_back({.untaken = std::exchange(now_, std::nullopt), .taken = std::nullopt});
  next_branch(condition);
}

void KnownMacros::next_branch(const Condition& condition) {
  if (open_.empty()) return;  // The compiler reports that.
  ++branches_;
  Conditional& conditional = open_.back();
  conditional.taken = either(std::move(conditional.taken), std::move(now_));
  now_ = assuming(conditional.untaken, condition, true);
  conditional.untaken = assuming(std::move(conditional.untaken), condition, false);
}

void KnownMacros::close_conditional() {
  if (open_.empty()) return;
  next_branch({.kind = Condition::Kind::always});
  now_ = either(std::move(open_.back().taken), std::move(now_));
  open_.pop_back();
}

KnownMacros::Fact KnownMacros::fact_of(const State& state, std::string_view macro) const {
  const auto found = indices_.find(macro);
  if (!state || found == indices_.end()) return unknown;
  return found->second < state->size() ? (*state)[found->second] : initial_[found->second];
}

std::size_t KnownMacros::index_of(std::string_view macro) {
  const auto [place, is_new] = indices_.emplace(macro, initial_.size());
  if (is_new) initial_.push_back(unknown);
  return place->second;
}

void KnownMacros::complete(std::vector<Fact>& facts) const {
  facts.insert(facts.end(), initial_.begin() + std::ssize(facts), initial_.end());
}

void KnownMacros::set(State& state, std::string_view macro, Fact fact) {
  if (!state) return;
  const std::size_t index = index_of(macro);
  complete(*state);
  (*state)[index] = fact;
}

KnownMacros::State KnownMacros::assuming(State state, const Condition& condition, bool holds) {
  const bool wanted = holds != condition.negated;
  if (condition.kind == Condition::Kind::always && !wanted) return std::nullopt;
  if (condition.kind != Condition::Kind::defined) return state;
  const Fact fact = fact_of(state, condition.macro);
  if (fact == unknown) {
    set(state, condition.macro, wanted ? defined : undefined);
  } else if ((fact >= defined) != wanted) {
    return std::nullopt;
  }
  return state;
}

KnownMacros::State KnownMacros::either(State left, State right) const {
  if (!left) return right;
  if (!right) return left;
  complete(*left);
  complete(*right);
  for (std::size_t index = 0; index < left->size(); ++index) {
    Fact& fact = (*left)[index];
    const Fact other = (*right)[index];
    if (fact != other) fact = fact >= defined && other >= defined ? defined : unknown;
  }
  return left;
}

}  // namespace clade::detail
