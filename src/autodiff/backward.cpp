#include "autodiff/backward.hpp"

#include <ranges>

#include "autodiff/rules.hpp"
#include "tensor/access.hpp"

namespace clade::autodiff {
namespace {

Tensor summed_to(const Tensor& term, const Shape& shape) {
  if (term.shape() == shape) return term;
  const std::size_t added = term.rank() - shape.rank();
  std::vector<std::int64_t> axes;
  for (std::size_t axis = 0; axis < term.rank(); ++axis) {
    if (axis < added || shape[axis - added] != term.shape()[axis])
      axes.push_back(static_cast<std::int64_t>(axis));
  }
  return sum(term, axes, keepdims).reshape(shape);
}

Tensor take_total(Cotangents& all, const graph::Node& node) {
  const auto entry = all.extract(&node);
  return entry ? entry.mapped().total(node.shape()) : Tensor();
}

}  // namespace

Backward::Backward(const graph::Tape& tape, const graph::Record& record, Cotangents& all)
    : tape_(tape), record_(record), all_(all) {
  cotangents_.reserve(record.outputs.size());
  for (const graph::NodePtr& output : record.outputs) {
    if (cotangents_.emplace_back(take_total(all, *output)).has_value())
      stream_ = &cotangents_.back().stream();
  }
}

Tensor Backward::input(std::size_t index) const {
  return index < record_.inputs.size() ? detail::TensorAccess::wrap(record_.inputs[index], stream())
                                       : Tensor();
}

Tensor Backward::output(std::size_t index) const {
  return index < record_.outputs.size()
             ? detail::TensorAccess::wrap(record_.outputs[index], stream())
             : Tensor();
}

Tensor Backward::cotangent(std::size_t index) const {
  return has_cotangent(index) ? cotangents_[index] : zeros_like(output(index));
}

void Backward::add(std::size_t index, const Tensor& term) const {
  if (!wants(index)) return;
  const graph::Node& input = *record_.inputs[index];
  all_[&input].add(summed_to(term, input.shape()).astype(input.dtype()));
}

void Backward::add_slice(std::vector<graph::AxisRange> ranges, const Tensor& patch) const {
  all_[record_.inputs.front().get()].add(std::move(ranges), patch);
}

std::vector<Tensor> backward_pass(const graph::Tape& tape, std::span<const Tensor> inputs,
                                  std::span<const Tensor> outputs,
                                  std::span<const Tensor> cotangents) {
  Cotangents all;
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    const graph::Node& node = *detail::node_of(outputs[i]);
    if (cotangents[i].has_value() && tape.has(node))
      all[&node].add(cotangents[i].astype(node.dtype()));
  }
  for (const graph::Record& record : tape.records() | std::views::reverse) {
    if (const Backward step(tape, record, all); step.is_reached()) apply_rule(step);
  }
  std::vector<Tensor> totals;
  totals.reserve(inputs.size());
  for (const Tensor& input : inputs) {
    const Tensor total = take_total(all, *detail::node_of(input));
    totals.push_back(total.has_value() ? total : zeros_like(input));
  }
  return totals;
}

}  // namespace clade::autodiff
