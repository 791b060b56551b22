#include "autodiff/rules.hpp"

#include <fmt/format.h>

#include <array>
#include <unordered_map>

namespace clade::autodiff {
namespace {

using graph::Op;

std::string_view name_of_composite(const graph::Composite& composite) {
  constexpr std::array<std::string_view, 5> names{"softmax", "log_softmax", "layer_norm", "sigmoid",
                                                  "complex_function"};
  return names.at(static_cast<std::size_t>(composite.kind));
}

std::string_view name_of_record(const graph::Record& record) {
  if (!record.function.empty()) return record.function;
  const graph::Node& node = *record.outputs.front();
  switch (node.op()) {
    case Op::library: return node.operation().name();
    case Op::composite: return name_of_composite(node.attribute<graph::Composite>());
    case Op::custom: return "an ElementFunction";
    case Op::custom_reduce: return "reduce with an ElementFunction";
    default: return info(node.op()).name;
  }
}

auto index_rules() {
  std::unordered_map<std::string_view, void (*)(const Backward&)> rules;
  for (const std::span<const Rule> family :
       {elementwise_rules(), view_rules(), indexing_rules(), reduction_rules(), product_rules(),
        attention_rules(), signal_rules(), solver_rules(), factorisation_rules(), custom_rules()}) {
    for (const auto [name, apply] : family) rules.emplace(name, apply);
  }
  return rules;
}

}  // namespace

void apply_rule(const Backward& step) {
  static const auto rules = index_rules();
  const Op op = step.node().op();
  if (step.record().function.empty() && !info(op).derivatives.front().empty())
    return through_table(step, op);
  const std::string_view name = name_of_record(step.record());
  const auto rule = rules.find(name);
  if (rule == rules.end()) throw_no_rule(name);
  rule->second(step);
}

void throw_no_rule(std::string_view name) {
  throw Unsupported(fmt::format(
      "take a derivative: {} has no rule; give it one with custom_vjp, or make it a constant with "
      "stop_gradient",
      name));
}

}  // namespace clade::autodiff
