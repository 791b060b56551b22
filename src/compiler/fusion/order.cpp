#include "compiler/fusion/order.hpp"

#include <algorithm>

namespace clade::compiler {
namespace {

// A shorter move gains too little for the guard that it puts on the plan.
constexpr int shortest_hoist = 8;

class Hoister {
 public:
  Hoister(const std::vector<FusedKernel>& kernels, const Graph& graph)
      : graph_(graph), readers_(graph.size()), writers_(graph.size()), is_kept_(graph.size()) {
    for (int position = 0; position < std::ssize(kernels); ++position) {
      for (const int node : kernels[position].nodes_read()) readers_[node].push_back(position);
      for (const int node : kernels[position].nodes_written()) writers_[node].push_back(position);
    }
    for (int index = 0; index < std::ssize(graph); ++index) {
      if (graph[index].is_output || graph[index].is_data())
        is_kept_[buffer_owner(graph, index)] = true;
    }
  }

  // Takes each kernel in turn, and gives the position of the one that it is to follow, or its own.
  int place(const FusedKernel& kernel, std::size_t least_bytes) {
    const auto position = static_cast<int>(anchors_.size());
    int ready = -1;
    for (const int node : kernel.nodes_read()) {
      for (const int writer : writers_[node])
        ready = std::max(ready, writer < position ? anchors_[writer] : position);
    }
    const bool writes_alone = std::ranges::all_of(
        kernel.nodes_written(), [&](int node) { return writers_[node].size() <= 1; });
    const bool moves = ready >= 0 && ready + shortest_hoist <= position && writes_alone &&
                       gain(kernel, ready) >= least_bytes;
    return anchors_.emplace_back(moves ? ready : position);
  }

 private:
  // The bytes that a kernel frees, less those that it allocates. A node's bytes are divided among
  // its remaining readers. Outputs do not count, since they are allocated in any case.
  [[nodiscard]] Size gain(const FusedKernel& kernel, int ready) const {
    Size bytes = 0;
    for (const int node : kernel.nodes_read()) {
      const std::vector<int>& readers = readers_[node];
      if (!is_kept_[node])
        bytes += graph_[node].bytes() / (readers.end() - std::ranges::upper_bound(readers, ready));
    }
    for (const int node : kernel.nodes_written()) {
      if (!is_kept_[node]) bytes = bytes - graph_[node].bytes();
    }
    return bytes;
  }

  const Graph& graph_;
  std::vector<std::vector<int>> readers_;
  std::vector<std::vector<int>> writers_;
  std::vector<bool> is_kept_;
  std::vector<int> anchors_;
};

}  // namespace

void hoist_freeing_kernels(std::vector<FusedKernel>& kernels, const Graph& graph,
                           const Target& target) {
  Hoister hoister(kernels, graph);
  std::vector<std::pair<int, std::size_t>> order;
  order.reserve(kernels.size());
  for (const FusedKernel& kernel : kernels)
    order.emplace_back(hoister.place(kernel, target.least_reused_bytes), order.size());
  std::ranges::sort(order);
  std::vector<FusedKernel> sorted;
  sorted.reserve(kernels.size());
  for (const auto& [anchor, position] : order) sorted.push_back(std::move(kernels[position]));
  kernels = std::move(sorted);
}

}  // namespace clade::compiler
