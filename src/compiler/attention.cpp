#include "compiler/attention.hpp"

#include <algorithm>

#include "graph/promotion.hpp"

namespace clade::compiler {
namespace {

using graph::Op;

class AttentionFinder {
 public:
  AttentionFinder(Graph& graph, const Target& target)
      : graph_(graph), target_(target), consumer_counts_(count_consumers(graph)) {}

  void visit(int index) {
    Node& node = graph_[index];
    if (!is_product(node) || !graph::is_floating(node.dtype)) return;
    const int scores = find_scores(node.inputs[0]);
    const int inner = scores < 0 ? -1 : find_product(scores, graph_[node.inputs[0]].shape);
    if (inner < 0) return;
    const Node& q = graph_[graph_[inner].inputs[0]];
    const DType dtype = graph_[node.inputs[1]].dtype;
    if (q.dtype != dtype || graph_[scores].dtype != graph::register_dtype(dtype) ||
        !pays(q, graph_[inner], node)) {
      return;
    }
    node.inputs = {graph_[inner].inputs[0], graph_[inner].inputs[1], node.inputs[1], scores};
    node.operation = node.operation->as_attention();
    node.offered = inner;
  }

 private:
  [[nodiscard]] static bool is_product(const Node& node) {
    return node.op == Op::library && node.operation->as_attention() != nullptr;
  }

  // Looks through the reshapes that the rewrite pass leaves behind.
  [[nodiscard]] int resolve(int index) const {
    while (graph_[index].op == Op::reshape &&
           graph_[index].shape == graph_[graph_[index].inputs[0]].shape) {
      index = graph_[index].inputs[0];
    }
    return index;
  }

  // An input of node `index` if that node's operation is `op`, and else -1.
  [[nodiscard]] int below(int index, Op op, std::size_t input) const {
    return index >= 0 && graph_[index].op == op ? resolve(graph_[index].inputs[input]) : -1;
  }

  [[nodiscard]] int below_row_reduction(int index, Op op) const {
    const int input = below(index, op, 0);
    if (input < 0) return -1;
    const std::size_t rank = graph_[input].shape.size();
    const std::uint64_t axes = graph_[index].origin->attribute<graph::ReducedAxes>().mask;
    return rank >= 2 && axes == std::uint64_t{1} << (rank - 1) ? input : -1;
  }

  // The scores of which `weights` is the softmax. It gives -1 if there are none, or if anything
  // else needs the weights.
  [[nodiscard]] int find_scores(int weights) const {
    int index = weights;
    for (;; index = graph_[index].inputs[0]) {
      const Node& node = graph_[index];
      if (node.is_output || consumer_counts_[index] != 1) return -1;
      if (node.op != Op::reshape && (node.op != Op::cast || !graph::is_half(node.dtype))) break;
    }
    const int powers = below(index, Op::divide, 0);
    if (powers < 0 || powers != below_row_reduction(below(index, Op::divide, 1), Op::sum))
      return -1;
    const int shifted = below(powers, Op::exp, 0);
    const int scores = below(shifted, Op::subtract, 0);
    if (scores < 0 || scores != below_row_reduction(below(shifted, Op::subtract, 1), Op::max))
      return -1;
    const Extents& shape = graph_[scores].shape;
    const bool has_rows = std::equal(shape.end() - 2, shape.end(), graph_[weights].shape.end() - 2);
    return has_rows && !graph_[powers].is_output ? scores : -1;
  }

  // A product of some shape that reaches the scores through element-wise operations alone.
  [[nodiscard]] int find_product(int scores, const Extents& shape) const {
    constexpr int most_visits = 256;
    std::vector<int> open{scores};
    for (int visits = 0; !open.empty() && visits < most_visits; ++visits) {
      const Node& node = graph_[open.back()];
      if (is_product(node) && !node.is_output && node.shape == shape) return open.back();
      open.pop_back();
      if (node.is_output || node.count != graph_[scores].count) continue;
      if (node.op == Op::reshape || info(node.op).op_class == graph::OpClass::elementwise)
        open.insert(open.end(), node.inputs.rbegin(), node.inputs.rend());
    }
    return -1;
  }

  [[nodiscard]] bool pays(const Node& q, const Node& scores, const Node& result) const {
    constexpr std::int64_t most_lone_queries = 8192;
    const Size keys = scores.shape.back();
    const AttentionSizes sizes{scores.shape.end()[-2], keys,
                               max(q.shape.back(), result.shape.back()), scores.count / keys};
    if (result.count.is_always(0) || !sizes.fit_kernels()) return false;
    // A CPU's vectors lie across the queries, and it gains little by saving launches.
    if (sizes.queries <= few_queries)
      return target_.family == Family::gpu && sizes.rows <= most_lone_queries;
    return sizes.fill_tiles();
  }

  Graph& graph_;
  const Target& target_;
  std::vector<int> consumer_counts_;
};

}  // namespace

void find_attention(Graph& graph, const Target& target) {
  AttentionFinder finder(graph, target);
  for (int index = 0; index < std::ssize(graph); ++index) finder.visit(index);
}

}  // namespace clade::compiler
