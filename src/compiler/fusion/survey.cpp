#include "compiler/fusion/survey.hpp"

#include <algorithm>

#include "compiler/fusion/costs.hpp"
#include "compiler/index_form.hpp"
#include "graph/views.hpp"

namespace clade::compiler {
namespace {

using graph::Op;

// Finds the slice updates that are worth writing into their base's memory.
class UpdateFinder {
 public:
  UpdateFinder(const Graph& graph, const Target& target, Survey& survey)
      : graph_(graph),
        target_(target),
        survey_(survey),
        last_consumers_(graph.size()),
        chain_lengths_(graph.size()) {
    for (int index = 0; index < std::ssize(graph); ++index) {
      for (const int input : graph[index].inputs) last_consumers_[input] = index;
    }
  }

  void visit(int index) {
    const Node& node = graph_[index];
    const int base = buffer_owner(graph_, node.inputs[0]);
    chain_lengths_[index] = chain_lengths_[base] + 1;
    const StoreReason reason = survey_.reasons[base];
    const bool is_free = graph_[base].is_donated ||
                         ((reason == StoreReason::update || reason == StoreReason::scatter ||
                           reason == StoreReason::many_pieces) &&
                          !graph_[base].is_output);
    const bool is_long = chain_lengths_[index] > graph::max_fused_updates;
    const bool can_take_over = is_free && last_consumers_[node.inputs[0]] == index;
    if ((!is_long && !can_take_over) || !is_patch(node)) return;

    const bool is_staged = reads_elsewhere(node, base);
    const bool adds_launch = is_staged || !graph_[base].is_data();
    if (adds_launch && !is_long && !outweighs_launch(node, target_)) return;
    survey_.reasons[index] = StoreReason::update;
    StoreReason& of_patch = survey_.reasons[buffer_owner(graph_, node.inputs[1])];
    if (is_staged && (of_patch == StoreReason::none || of_patch == StoreReason::output))
      of_patch = StoreReason::staged_patch;
  }

 private:
  // Whether it lies within the base, and is small enough to leave much of that as it is.
  [[nodiscard]] bool is_patch(const Node& node) const {
    const Node& patch = graph_[node.inputs[1]];
    if (2 * patch.count > node.count) return false;
    return std::ranges::all_of(node.maps, [&](const AxisMap& map) {
      return map.start >= 0 &&
             map.start + (map.step * (patch.shape[map.from] - 1)) < node.shape[map.from];
    });
  }

  // Whether a node is a slice of an update's base that lies wholly before or after the patch.
  [[nodiscard]] bool reads_other_rows(const Node& slice, const Node& update) const {
    if (slice.op != Op::strided || slice.inputs[0] != update.inputs[0] || update.maps.empty())
      return false;
    const auto span = [](const AxisMap& map, const Extents& shape) {
      const Size end = map.start + (map.step == 0 ? 0 : map.step * (shape[map.from] - 1));
      return Interval{min(map.start, end), max(map.start, end)};
    };
    const Interval read = span(slice.maps[0], slice.shape);
    const Interval written = span(update.maps[0], graph_[update.inputs[1]].shape);
    return max(written.low - read.high, read.low - written.high) > 0;
  }

  // Whether the kernel that computes the patch might read the base at other elements than it
  // writes.
  [[nodiscard]] bool reads_elsewhere(const Node& node, int base) const {
    struct Path {
      int index;
      /// Whether only element-wise operations lead here; whether a library operation reads this.
      bool is_aligned;
      bool is_operand;
    };
    constexpr int most_visits = 256;
    std::vector<Path> paths{{node.inputs[1], true, false}};
    for (int visits = 0; !paths.empty(); ++visits) {
      const auto [index, is_aligned, is_operand] = paths.back();
      paths.pop_back();
      const Node& below = graph_[index];
      if (index == base || visits == most_visits) return true;
      const bool is_same_slice = is_aligned && below.op == Op::strided &&
                                 below.inputs[0] == node.inputs[0] && below.maps == node.maps &&
                                 below.shape == graph_[node.inputs[1]].shape;
      if (index < base || is_same_slice || (!is_operand && reads_other_rows(below, node)) ||
          survey_.reasons[index] != StoreReason::none)
        continue;
      if (is_operand && !is_view(below.op)) continue;
      const bool stays_aligned =
          is_aligned &&
          (info(below.op).op_class == graph::OpClass::elementwise || below.op == Op::reshape) &&
          below.op != Op::custom;
      for (const int input : below.inputs) {
        paths.push_back({input, stays_aligned, is_operand || below.op == Op::library});
      }
    }
    return false;
  }

  const Graph& graph_;
  const Target& target_;
  Survey& survey_;
  std::vector<int> last_consumers_;
  std::vector<int> chain_lengths_;
};

}  // namespace

Survey::Survey(const Graph& graph, const Target& target)
    : reasons(graph.size(), StoreReason::none),
      is_stored(graph.size()),
      consumer_counts(count_consumers(graph)) {
  UpdateFinder updates(graph, target, *this);
  for (int index = 0; index < std::ssize(graph); ++index) {
    const Node& node = graph[index];
    if (node.op == Op::scatter) reasons[index] = StoreReason::scatter;
    if (node.op == Op::concatenate) reasons[index] = StoreReason::many_pieces;
    if (node.op == Op::result) reasons[index] = StoreReason::library_result;
    if (node.op == Op::update_slice) updates.visit(index);
    is_stored[index] = node.is_data() || node.op == Op::library || node.op == Op::barrier ||
                       reasons[index] != StoreReason::none;
  }
  for (int index = 0; index < std::ssize(graph); ++index) {
    const Node& node = graph[index];
    if (node.op != Op::barrier && !node.is_output) continue;
    const int owner = buffer_owner(graph, index);
    if (graph[owner].is_data() || node.count.is_always(0)) continue;
    if (reasons[owner] == StoreReason::none || reasons[owner] == StoreReason::output) {
      reasons[owner] = node.op == Op::barrier ? StoreReason::barrier : StoreReason::output;
    }
  }
}

std::string_view describe(StoreReason reason) noexcept {
  switch (reason) {
    case StoreReason::none: break;
    case StoreReason::output: return "it is an output";
    case StoreReason::barrier: return "a fusion barrier asks for it";
    case StoreReason::scatter: return "updates are scattered into it";
    case StoreReason::update: return "only a slice of it is new";
    case StoreReason::staged_patch: return "it is computed from the tensor that it will overwrite";
    case StoreReason::many_pieces: return "it joins many pieces";
    case StoreReason::library_result: return "it comes from a library operation";
    case StoreReason::library_operand: return "a library operation reads it";
    case StoreReason::other_axes: return "it reduces over other axes than the kernel that uses it";
    case StoreReason::costs_more: return "computing it again would cost more";
    case StoreReason::out_of_bounds:
      return "your function would be called for elements that do not exist";
    case StoreReason::other_helpers:
      return "your helpers could clash with other code in the kernel that uses it";
    case StoreReason::operation_limit:
      return "the kernel that uses it reached the limit on operations";
    case StoreReason::buffer_limit: return "the kernel that uses it reached the limit on buffers";
  }
  return "it is fused";
}

}  // namespace clade::compiler
