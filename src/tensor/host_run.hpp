#pragma once

#include <cstdint>
#include <vector>

#include "graph/flat_graph.hpp"
#include "interpreter/array.hpp"
#include "runtime/faults.hpp"

namespace clade::detail {

/// Evaluates the tiny nodes of a graph on the host's interpreter.
///
/// A node is tiny if it has at most `most_elements` elements, and so has all that it was ever
/// computed from. That does not depend on when anything is evaluated, so a value has the same bits
/// whether it is read by itself or used in a large formula.
class HostRun {
 public:
  /// Gives whether it has evaluated anything, after which the graph must be walked again.
  bool run(graph::FlatGraph& graph, std::int64_t most_elements);

 private:
  struct State {
    bool is_tiny = false;
    /// Whether it is an exact formula of positions and constants, which kernels get for nothing.
    bool is_free = false;
    /// Whether a kernel would need it.
    bool is_read_by_device = false;
    bool is_kept = false;
    bool is_needed = false;
  };
  struct Value {
    const interpreter::Array* array = nullptr;
    std::vector<interpreter::Array> owned{};
    Faults faults{};
  };

  void classify(const graph::FlatGraph& graph, std::int64_t most_elements);
  bool choose(const graph::FlatGraph& graph);
  void compute(const graph::FlatGraph& graph, int index, std::vector<Value>& values);

  std::vector<State> states_;
  std::vector<const interpreter::Array*> operands_;
};

}  // namespace clade::detail
