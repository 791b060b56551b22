#include "compiler/fusion/ir_builder.hpp"

#include <algorithm>
#include <set>

namespace clade::compiler {

IndexForm flatten(std::span<const IndexForm> coordinates, std::span<const Size> extents) {
  IndexForm position;
  Size stride = 1;
  for (std::size_t axis = extents.size(); axis-- > 0;) {
    position.add(coordinates[axis], stride);
    stride *= extents[axis];
  }
  return position;
}

IrBuilder::IrBuilder(const Extents& shape) : shape_(shape) {
  for (const Size extent : shape) {
    if (extent != 1) axes_.push_back(add_axis(extent, false));
    root_.push_back(extent != 1 ? IndexForm::of(axes_.back()) : IndexForm());
  }
}

ValueId IrBuilder::add(Instruction instruction) {
  values_.push_back(std::move(instruction));
  return size() - 1;
}

ValueId IrBuilder::add_index(IndexForm form) {
  return add({.kind = Kind::index, .form = std::move(form)});
}

ValueId IrBuilder::add_axis(Size extent, bool reduced) {
  return add({.kind = Kind::axis, .bound = extent, .range = {0, extent - 1}, .reduced = reduced});
}

bool IrBuilder::rewrite_one_term(IndexForm& form) const {
  for (const auto [variable, coefficient] : form.terms()) {
    const Instruction& value = values_[variable];
    if (value.kind == Kind::index) {  // An axis that has been split.
      form.substitute(variable, value.form);
      return true;
    }
    if (value.kind != Kind::modulo) continue;
    const ValueId quotient = variable - 1;
    const Size stride = form.coefficient(quotient);
    if (is_product(stride, value.bound, coefficient)) {
      form.substitute(quotient, {});
      form.substitute(variable, values_[value.operands[0]].form);
      return true;
    }
  }
  return false;
}

IndexForm IrBuilder::normalized(IndexForm form) const {
  while (rewrite_one_term(form)) {
  }
  return form;
}

Interval IrBuilder::range(const IndexForm& form) const {
  Interval total{form.constant(), form.constant()};
  for (const auto [variable, coefficient] : form.terms()) {
    auto [low, high] = values_[variable].range;
    if (coefficient < 0) std::swap(low, high);
    total.low += coefficient * low;
    total.high += coefficient * high;
  }
  return total;
}

// Splits an axis of `form` so that its outer part steps by a multiple of `divisor`.
bool IrBuilder::split_axis_for(const IndexForm& form, Size divisor) {
  for (const auto [axis, coefficient] : form.terms()) {
    if (values_[axis].kind != Kind::axis || divisor % coefficient != 0) continue;
    const Size extent = values_[axis].bound;
    const Size inner_extent = divisor / abs(coefficient);
    if (inner_extent >= extent || extent % inner_extent != 0) continue;

    const ValueId outer = add_axis(extent / inner_extent, values_[axis].reduced);
    const ValueId inner = add_axis(inner_extent, values_[axis].reduced);
    values_[axis].kind = Kind::index;
    values_[axis].form = IndexForm::of(outer, inner_extent).add(IndexForm::of(inner));
    const auto place = std::ranges::find(axes_, axis);
    *place = inner;
    axes_.insert(place, outer);
    return true;
  }
  return false;
}

IrBuilder::Division IrBuilder::divide(IndexForm form, Size divisor) {
  if (divisor == 1) return {normalized(std::move(form)), IndexForm()};
  Division result;
  do {
    form = normalized(std::move(form));
    result = {IndexForm(), IndexForm(form.constant())};
    for (const auto [variable, coefficient] : form.terms()) {
      if (coefficient % divisor == 0) {
        result.quotient.add(IndexForm::of(variable, coefficient / divisor));
      } else {
        result.remainder.add(IndexForm::of(variable, coefficient));
      }
    }
    // Moves whole multiples across, so that the least remainder is in [0, divisor).
    const Size carried = floor_div(range(result.remainder).low, divisor);
    result.quotient.add(IndexForm(carried));
    result.remainder.add(IndexForm(carried), -divisor);
    if (range(result.remainder).high < divisor) return result;
  } while (split_axis_for(result.remainder, divisor));

  IndexForm::Identity identity = result.remainder.identity();
  identity.push_back(divisor.identity());
  const auto [known, is_new] = quotients_.try_emplace(std::move(identity));
  if (is_new) {
    const Interval quotients{0, range(result.remainder).high / divisor};
    const ValueId dividend = add_index(result.remainder);
    known->second =
        add({.kind = Kind::quotient, .operands = {dividend}, .bound = divisor, .range = quotients});
    add({.kind = Kind::modulo,
         .operands = {dividend},
         .bound = divisor,
         .range = {0, divisor - 1}});
  }
  result.quotient.add(IndexForm::of(known->second));
  result.remainder = IndexForm::of(known->second + 1);
  return result;
}

IndexForm IrBuilder::clamp(const IndexForm& index, Size extent) {
  IndexForm form = normalized(index);
  if (range(form).within(extent)) return form;
  const ValueId operand = add_index(form);
  return IndexForm::of(add({.kind = Kind::clamp,
                            .operands = {operand},
                            .form = std::move(form),
                            .bound = extent,
                            .range = {0, extent - 1}}));
}

bool IrBuilder::is_clamped(const IndexForm& index) const {
  return std::ranges::any_of(index.terms(), [&](const IndexForm::Term& term) {
    return values_[term.variable].kind == Kind::clamp;
  });
}

Coordinates IrBuilder::unflatten(IndexForm position, std::span<const Size> extents) {
  Coordinates coordinates(extents.size());
  for (std::size_t axis = extents.size(); axis-- > 1;) {
    Division division = divide(std::move(position), extents[axis]);
    coordinates[axis] = std::move(division.remainder);
    position = std::move(division.quotient);
  }
  if (!extents.empty()) coordinates[0] = std::move(position);
  return coordinates;
}

IndexForm IrBuilder::replace_axis(ValueId axis) {
  const ValueId other = add_axis(values_[axis].bound, values_[axis].reduced);
  std::ranges::replace(axes_, axis, other);
  return IndexForm::of(other);
}

void IrBuilder::straighten(const IndexForm& position) {
  const IndexForm rolled = normalized(position);
  for (const IndexForm::Term& term : rolled.terms()) {
    if (values_[term.variable].kind != Kind::modulo) continue;
    const Size extent = values_[term.variable].bound;
    const IndexForm dividend = normalized(values_[values_[term.variable].operands[0]].form);
    if (dividend.terms().size() != 1) continue;
    const auto [axis, step] = dividend.terms().front();
    if (values_[axis].kind != Kind::axis || step != 1 || values_[axis].bound != extent) continue;
    const IndexForm straight = replace_axis(axis);
    const IndexForm old = divide(IndexForm(-dividend.constant()).add(straight), extent).remainder;
    values_[axis] = {.kind = Kind::index, .form = old};
    values_[term.variable] = {.kind = Kind::index, .form = straight};
  }
  const IndexForm flipped = normalized(position);
  for (const auto [axis, coefficient] : flipped.terms()) {
    if (values_[axis].kind != Kind::axis || coefficient > 0) continue;
    const IndexForm straight = replace_axis(axis);
    values_[axis] = {.kind = Kind::index,
                     .form = IndexForm(values_[axis].bound - 1).add(straight, -1)};
  }
}

std::vector<ValueId> IrBuilder::outer_axes() const {
  std::vector<ValueId> outer = axes_;
  std::erase_if(outer, [&](ValueId axis) { return values_[axis].reduced; });
  return outer;
}

std::vector<ValueId> IrBuilder::axes_of(const Coordinates& coordinates) const {
  std::set<ValueId> seen;
  std::vector<const IndexForm*> forms;
  for (const IndexForm& form : coordinates) forms.push_back(&form);
  while (!forms.empty()) {
    const IndexForm& form = *forms.back();
    forms.pop_back();
    for (const IndexForm::Term& term : form.terms()) {
      if (!seen.insert(term.variable).second) continue;
      // A clamp's operand is not lowered yet, so its form lists what that may depend on.
      const Instruction& value = values_[term.variable];
      const bool divides = value.kind == Kind::quotient || value.kind == Kind::modulo;
      forms.push_back(divides ? &values_[value.operands[0]].form : &value.form);
    }
  }
  std::vector<ValueId> found = axes_;
  std::erase_if(found, [&](ValueId axis) { return !seen.contains(axis); });
  return found;
}

bool IrBuilder::is_per_row(const std::vector<ValueId>& axes) const {
  return has_reduced_axes() &&
         std::ranges::none_of(axes, [&](ValueId axis) { return values_[axis].reduced; });
}

void IrBuilder::reduce_all_but(const std::vector<ValueId>& outer) {
  IndexForm position;
  for (const ValueId axis : axes_) {
    if (std::ranges::find(outer, axis) != outer.end()) continue;
    values_[axis].reduced = true;
    position = IndexForm::of(axis).add(position, values_[axis].bound);
  }
  reduced_position_ = std::move(position);
}

bool IrBuilder::can_reduce(const Coordinates& at, Size length, Size results) const {
  const std::vector<ValueId> used = axes_of(at);
  if (has_reduced_axes() && !is_per_row(used)) return false;
  const Size rows = count(has_reduced_axes() ? outer_axes() : used);
  const Size row_length = count(axes_) / rows;
  return rows <= results && (row_length == length || row_length == 1);
}

bool IrBuilder::needs_new_axis(const Coordinates& at) const {
  return !has_reduced_axes() && axes_of(at) == axes_;
}

IndexForm IrBuilder::begin_reduction(const Coordinates& at, Size length) {
  if (!has_reduced_axes()) {
    const std::vector<ValueId> outer = axes_of(at);
    if (outer == axes_) axes_.push_back(add_axis(length, true));
    reduce_all_but(outer);
  }
  return reduced_position_.value_or(IndexForm());
}

}  // namespace clade::compiler
