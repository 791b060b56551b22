#include "compiler/fusion/stacks.hpp"

#include <algorithm>
#include <set>

namespace clade::compiler {
namespace {

using graph::Op;

// Shorter runs of a piece's elements would be written in parts of cache lines.
constexpr std::int64_t least_run = 32;
constexpr std::int64_t least_common_work = 16;

std::vector<std::size_t> long_axes(const Extents& shape) {
  std::vector<std::size_t> axes;
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    if (!shape[axis].is_always(1)) axes.push_back(axis);
  }
  return axes;
}

class StackFinder {
 public:
  StackFinder(const Graph& graph, int index, const std::vector<bool>& is_stored)
      : graph_(graph), whole_(graph[index]), is_stored_(is_stored) {
    for (int at = index; graph[at].op == Op::update_slice && !is_stored[at];
         at = graph[at].inputs[0]) {
      updates_.insert(updates_.begin(), &graph[at]);
    }
  }

  // Whether the first piece and the last need one costly value of their own size.
  [[nodiscard]] bool have_common_work(const CostModel& costs) const {
    if (updates_.size() < 2) return false;
    const int first = updates_.front()->inputs[1];
    const std::set<int> of_last = computed_below(updates_.back()->inputs[1]);
    return std::ranges::any_of(computed_below(first), [&](int index) {
      return of_last.contains(index) && costs[index].work > least_common_work &&
             !is_view(graph_[index].op) && graph_[index].count == graph_[first].count;
    });
  }

  // Whether the pieces lie in order along one axis, and leave nothing of their base.
  [[nodiscard]] bool fill_the_node() const {
    const Extents& shape = graph_[updates_.front()->inputs[1]].shape;
    const auto axis =
        static_cast<std::size_t>(std::ranges::mismatch(shape, whole_.shape).in1 - shape.begin());
    const Size count = product_of(shape);
    if (count * updates_.size() != whole_.count ||
        product_of(Extents(shape.begin() + static_cast<std::ptrdiff_t>(axis), shape.end())) <
            least_run)
      return false;
    for (std::size_t number = 0; number < updates_.size(); ++number) {
      if (graph_[updates_[number]->inputs[1]].shape != shape) return false;
      for (const AxisMap& map : updates_[number]->maps) {
        if (map.step != 1 || map.start != (map.from == axis ? shape[axis] * number : 0))
          return false;
      }
    }
    return shape[axis] * updates_.size() == whole_.shape[axis];
  }

  [[nodiscard]] std::vector<StackPiece> pieces() const {
    std::vector<StackPiece> all;
    for (const Node* update : updates_) {
      StackPiece& piece = all.emplace_back(StackPiece{
          .node = update->inputs[1], .starts = {}, .shifts = Extents(whole_.shape.size())});
      for (const AxisMap& map : update->maps) piece.starts.push_back(map.start);
      undo_rolls(piece);
    }
    return all;
  }

 private:
  [[nodiscard]] std::set<int> computed_below(int root) const {
    constexpr std::size_t most_nodes = 256;
    std::set<int> nodes;
    for (std::vector<int> open{root}; !open.empty() && nodes.size() < most_nodes;) {
      const int index = open.back();
      open.pop_back();
      if (!is_stored_[index] && nodes.insert(index).second)
        std::ranges::copy(graph_[index].inputs, std::back_inserter(open));
    }
    return nodes;
  }

  void undo_rolls(StackPiece& piece) const {
    const Extents& shape = graph_[piece.node].shape;
    const std::vector<std::size_t> axes = long_axes(shape);
    while (!is_stored_[piece.node]) {
      const Node& node = graph_[piece.node];
      if (node.op != Op::reshape && node.op != Op::pad_wrap) return;
      const Extents& from = graph_[node.inputs[0]].shape;
      if (node.op == Op::pad_wrap && from != node.shape) return;
      const std::vector<std::size_t> from_axes = long_axes(from);
      const auto is_same = [&](std::size_t own, std::size_t other) {
        return shape[own] == from[other];
      };
      if (!std::ranges::equal(axes, from_axes, is_same)) return;
      for (std::size_t i = 0; i < axes.size() && node.op == Op::pad_wrap; ++i)
        piece.shifts[axes[i]] += -node.maps[from_axes[i]].start;
      piece.node = node.inputs[0];
    }
  }

  const Graph& graph_;
  const Node& whole_;
  const std::vector<bool>& is_stored_;
  /// From the first to the last.
  std::vector<const Node*> updates_;
};

}  // namespace

std::vector<StackPiece> find_stack_pieces(const Graph& graph, int index, const CostModel& costs,
                                          const std::vector<bool>& is_stored) {
  const StackFinder finder(graph, index, is_stored);
  return finder.have_common_work(costs) && finder.fill_the_node() ? finder.pieces()
                                                                  : std::vector<StackPiece>();
}

}  // namespace clade::compiler
