#include "compiler/rewrite.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>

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

std::optional<int> fold_identity(const Graph& graph, const Node& node) {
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
    case Op::library: return node.origin->attribute<graph::Call>().results.empty();
    default: return true;
  }
}

// It has the sizes' values, which puts no guard on the plan until two nodes turn out to be equal.
std::vector<std::int64_t> merging_key(const Node& node) {
  std::vector<std::int64_t> key{static_cast<std::int64_t>(node.op),
                                static_cast<std::int64_t>(node.dtype), std::ssize(node.shape),
                                std::ssize(node.inputs)};
  for (const Size extent : node.shape) key.push_back(extent.value());
  key.insert(key.end(), node.inputs.begin(), node.inputs.end());
  for (const AxisMap& map : node.maps) key.push_back(map.start.value());
  graph::write_attribute_key(*node.origin, key);
  return key;
}

}  // namespace

void rewrite(Graph& graph) {
  std::vector<int> replacements(graph.size());
  std::map<std::vector<std::int64_t>, int> known;
  for (int index = 0; index < std::ssize(graph); ++index) {
    Node& node = graph[index];
    for (int& input : node.inputs) input = replacements[input];
    int replacement = fold_identity(graph, node).value_or(index);
    if (replacement == index && can_merge(node)) {
      const int twin = known.try_emplace(merging_key(node), index).first->second;
      if (graph[twin].shape == node.shape && graph[twin].maps == node.maps) replacement = twin;
    }
    replacements[index] = replacement;
    if (replacement == index) continue;
    node.op = Op::reshape;
    node.inputs = {replacement};
    node.maps.clear();
  }
}

}  // namespace clade::compiler
