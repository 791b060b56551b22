#include "compiler/graph.hpp"

#include <algorithm>
#include <array>

namespace clade::compiler {

using graph::Op;

// Takes the sizes in the order in which `FlatGraph::describe` lists them.
Graph trace_graph(const graph::FlatGraph& flat) {
  Graph graph(flat.size());
  for (int index = 0; index < flat.size(); ++index) {
    const graph::Node& origin = flat.node(index);
    Node& node = graph[index];
    node.op = origin.storage() ? Op::data : origin.op();
    node.dtype = origin.dtype();
    for (const std::int64_t extent : origin.shape()) {
      node.shape.push_back(graph::is_variable(extent) ? SizeTrace::next_extent(extent) : extent);
    }
    node.count = product_of(node.shape);
    node.inputs.assign(flat.inputs(index).begin(), flat.inputs(index).end());
    node.given_inputs = node.inputs;
    node.is_output = flat.entry(index).is_output;
    node.is_padded = !origin.storage() || origin.storage()->padded();
    node.is_donated = flat.entry(index).is_donated;
    node.is_held = node.op == Op::result && flat.entry(index).is_held;
    node.origin = &origin;
    if (node.op == Op::library) node.operation = &origin.operation();
    if (node.op == Op::composite) node.arguments = flat.arguments(index);
    if (!has_maps(node.op)) continue;
    for (const graph::AxisMap& map : origin.attribute<graph::AxisMaps>()) {
      const bool moves = graph::has_variable_start(origin, node.maps.size());
      node.maps.push_back({static_cast<std::size_t>(map.from),
                           moves ? SizeTrace::next_offset(map.start) : Size(), map.step});
    }
  }
  return graph;
}

int buffer_owner(const Graph& graph, int index) {
  constexpr std::array sharing{Op::reshape, Op::barrier, Op::parts, Op::from_parts};
  while (std::ranges::count(sharing, graph[index].op) != 0) index = graph[index].inputs[0];
  return index;
}

std::vector<int> count_consumers(const Graph& graph) {
  std::vector<int> counts(graph.size());
  for (const Node& node : graph) {
    for (const int input : node.inputs) ++counts[input];
  }
  return counts;
}

Extents reduced_extents(const Graph& graph, int reduction) {
  const Extents& shape = graph[graph[reduction].inputs[0]].shape;
  const auto axes = graph[reduction].origin->attribute<graph::ReducedAxes>();
  Extents extents;
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    if (axes.contains(axis)) extents.push_back(shape[axis]);
  }
  return extents;
}

std::vector<int> results_of(const Graph& graph, int call) {
  const std::size_t count = graph[call].origin->attribute<graph::Call>().results.size();
  if (count == 0) return {call};
  std::vector<int> results;
  while (results.size() < count) results.push_back(++call);
  return results;
}

}  // namespace clade::compiler
