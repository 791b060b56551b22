#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "compiler/size.hpp"
#include "graph/flat_graph.hpp"

namespace clade::compiler {

/// A `graph::AxisMap` whose start may change from run to run.
struct AxisMap {
  std::size_t from = 0;
  Size start;
  std::int64_t step = 1;

  friend bool operator==(const AxisMap&, const AxisMap&) = default;
};

/// A node as the compiler sees it. One that has been evaluated is `Op::data`.
struct Node {
  graph::Op op = graph::Op::data;
  DType dtype = DType::f32;
  Extents shape;
  Size count;
  std::vector<int> inputs;
  /// Its inputs before any rewriting. An evaluation that has failed starts again from those.
  std::vector<int> given_inputs;
  std::vector<AxisMap> maps;
  /// For a composite, unless they are gone.
  std::vector<int> arguments;
  bool is_output = false;
  bool is_padded = true;
  /// Whether it is data that nothing can reach after this evaluation, and so may be overwritten.
  bool is_donated = false;
  /// Whether it is a library operation's result that need not be written. `rewrite` finds out.
  bool is_unwanted = false;
  /// For such a result: whether anything outside the graph can reach it.
  bool is_held = false;
  /// For what is in the graph's key: the attribute and the user's function.
  const graph::Node* origin = nullptr;
  /// For a library operation. Rewriting may make it another than its origin's.
  const graph::Operation* operation = nullptr;
  /// For attention or a round trip: the library operation that it computes itself, and offers to
  /// the formula of its last operand. Else -1.
  int offered = -1;

  [[nodiscard]] bool is_data() const noexcept { return op == graph::Op::data; }
  [[nodiscard]] Size bytes() const { return count * size_of(dtype); }
};

/// Each node comes after its inputs, at its position in the flat graph.
using Graph = std::vector<Node>;

/// Makes the flat graph's sizes the inputs of the trace that is being recorded, if there is one.
[[nodiscard]] Graph trace_graph(const graph::FlatGraph& flat);

/// The node whose buffer holds this one's elements: a reshape shares its input's, and so do complex
/// numbers and their parts.
[[nodiscard]] int buffer_owner(const Graph& graph, int index);

/// For each node, how often it is an input of another.
[[nodiscard]] std::vector<int> count_consumers(const Graph& graph);

/// The extents along which a reduction runs.
[[nodiscard]] Extents reduced_extents(const Graph& graph, int reduction);

/// The nodes that hold a library operation's results: itself, or the `result` nodes after it.
[[nodiscard]] std::vector<int> results_of(const Graph& graph, int call);

}  // namespace clade::compiler
