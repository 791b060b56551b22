#include "compiler/rewrite.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>

#include "compiler/attention.hpp"
#include "compiler/round_trip.hpp"
#include "graph/promotion.hpp"

namespace clade::compiler {
namespace {

using graph::Op;

// outer(inner(a, b)) is the operand of `inner` at this position.
struct Cancellation {
  Op outer;
  Op inner;
  std::size_t operand;
};

constexpr std::array<Cancellation, 5> cancellations{{
    {Op::negative, Op::negative, 0},
    {Op::bitwise_invert, Op::bitwise_invert, 0},
    {Op::real, Op::complex, 0},
    {Op::imag, Op::complex, 1},
    {Op::cast, Op::cast, 0},
}};

bool has_identity(const Node& node, bool is_opaque) {
  const auto* identity = std::get_if<graph::Identity>(&node.origin->attribute());
  return identity != nullptr && identity->is_opaque == is_opaque;
}

std::optional<int> fold_identity(const Graph& graph, const Node& node) {
  if (node.op == Op::reshape && has_identity(node, false)) return node.inputs[0];
  for (const auto [outer, inner, operand] : cancellations) {
    if (node.op != outer || graph[node.inputs[0]].op != inner) continue;
    const Node& between = graph[node.inputs[0]];
    const Node& below = graph[between.inputs[operand]];
    const bool is_exact = inner != Op::cast || graph::holds_exactly(between.dtype, below.dtype);
    if (is_exact && below.dtype == node.dtype && below.shape == node.shape) {
      return between.inputs[operand];
    }
  }
  return std::nullopt;
}

// Whether all that the node's value depends on is in the graph's key, or among its sizes.
bool can_merge(const Node& node) {
  switch (node.op) {
    case Op::data:
    case Op::constant:
    case Op::random_bits:
    case Op::check:
    case Op::result: return false;
    case Op::reshape: return !has_identity(node, true);
    case Op::library: return node.origin->attribute<graph::Call>().results.empty();
    case Op::composite:
      return !node.arguments.empty() &&
             node.origin->attribute<graph::Composite>().kind != graph::Composite::Kind::layer_norm;
    default: return true;
  }
}

// A key for finding equal nodes. It holds the sizes' current values, so the plan gets no guard
// until two keys match.
std::vector<std::int64_t> merging_key(const Node& node) {
  const std::vector<int>& operands = node.op == Op::composite ? node.arguments : node.inputs;
  std::vector<std::int64_t> key{static_cast<std::int64_t>(node.op),
                                static_cast<std::int64_t>(node.dtype), std::ssize(node.shape),
                                std::ssize(operands)};
  for (const Size extent : node.shape) key.push_back(extent.value());
  key.insert(key.end(), operands.begin(), operands.end());
  for (const AxisMap& map : node.maps) key.push_back(map.start.value());
  graph::write_attribute_key(*node.origin, key);
  return key;
}

// A check is made even if its value is not used, and most calls write all their results.
void drop_unused_nodes(Graph& graph) {
  std::vector<bool> is_used(graph.size());
  for (int index = static_cast<int>(graph.size()); index-- > 0;) {
    Node& node = graph[index];
    node.is_unwanted = node.op == Op::result && !is_used[index] && !node.is_output &&
                       !node.is_held && graph[node.inputs[0]].operation->skips_unwanted_results();
    if (is_used[index] || node.is_output || node.is_data() || node.op == Op::check ||
        node.op == Op::result) {
      for (const int input : node.inputs) is_used[input] = true;
    } else {
      node.op = Op::constant;
      node.inputs.clear();
    }
  }
}

}  // namespace

void rewrite(Graph& graph, const Target& target) {
  std::vector<int> replacements(graph.size());
  std::map<std::vector<std::int64_t>, int> known;
  for (int index = 0; index < std::ssize(graph); ++index) {
    Node& node = graph[index];
    for (int& input : node.inputs) input = replacements[input];
    for (int& argument : node.arguments) argument = replacements[argument];
    if (node.op == Op::library && node.operation->offers_last_input()) {
      node.offered = buffer_owner(graph, node.inputs.back());
      node.inputs.pop_back();
    }
    const std::optional<int> folded = fold_identity(graph, node);
    int replacement = folded.value_or(node.op == Op::composite ? node.inputs[0] : index);
    if (!folded && can_merge(node)) {
      const int twin = known.try_emplace(merging_key(node), replacement).first->second;
      if (twin != replacement && graph[twin].shape == node.shape &&
          (node.op == Op::composite || graph[twin].maps == node.maps)) {
        replacement = twin;
      }
    }
    replacements[index] = replacement;
    if (replacement == index) continue;
    node.op = Op::reshape;
    node.inputs = {replacement};
    node.maps.clear();
  }
  drop_unused_nodes(graph);
  find_attention(graph, target);
  find_round_trips(graph);
  drop_unused_nodes(graph);
}

}  // namespace clade::compiler
