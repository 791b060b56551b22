#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "graph/flat_graph.hpp"

namespace clade::graph {

/// Decides what an evaluation keeps besides its outputs, and what memory it may overwrite.
class Retention {
 public:
  struct Policy {
    /// No larger node is kept just to save work later.
    std::size_t most_bytes = 0;
    /// A smaller leaf is donated only to an update.
    std::size_t least_reused_bytes = 0;
    /// Whether to keep costly nodes that are held even before they have been computed twice.
    bool keeps_at_once = false;
  };

  /// Marks more outputs, and the donated leaves.
  void apply(FlatGraph& graph, const Policy& policy);

 private:
  struct State {
    /// How many iterations of a loop lie below it, each computed more often than the next.
    int generations = 0;
    /// Whether computing it repeats a reduction or a library operation.
    bool repeats_work = false;
    /// Whether it updates, perhaps through other updates, a leaf that nothing else holds.
    bool updates_free_leaf = false;
    /// Whether something that outlives the evaluation will still refer to it.
    bool is_reachable = false;
    bool is_updated = false;
  };

  void note_history(FlatGraph& graph, int index, bool keeps_at_once);
  void add_outputs(FlatGraph& graph, const Policy& policy);
  void donate(FlatGraph& graph, const Policy& policy);

  std::vector<State> states_;
};

/// Marks the input of each held view as held too.
void hold_viewed_nodes(FlatGraph& graph);

}  // namespace clade::graph
