#include "compiler/fusion/reuse.hpp"

#include <algorithm>
#include <climits>

namespace clade::compiler {
namespace {

// For each node, the kernel after which its memory is whole, and the last that reads it; or -1.
struct Lifetimes {
  Lifetimes(const std::vector<FusedKernel>& kernels, const Graph& graph)
      : completed(graph.size(), -1), released(graph.size(), -1) {
    for (int position = 0; position < std::ssize(kernels); ++position) {
      const FusedKernel& kernel = kernels[position];
      const int end = position + (kernel.copies_base ? 1 : 0);
      for (const int node : kernel.nodes_read()) released[node] = end;
      for (const int node : kernel.nodes_written()) completed[node] = end;
    }
  }

  std::vector<int> completed;
  std::vector<int> released;
};

// If a kernel fails, the graph is evaluated again from the memory that is left. That graph has not
// been rewritten, so it may need a leaf for longer than the kernels do.
void extend_for_retries(std::vector<int>& last_uses, const std::vector<FusedKernel>& kernels,
                        const Graph& graph) {
  const auto [completed, released] = Lifetimes(kernels, graph);
  std::vector<int> needed(graph.size(), -1);
  for (int index = static_cast<int>(graph.size()); index-- > 0;) {
    const Node& node = graph[index];
    if (node.is_output) needed[index] = INT_MAX;
    if (node.is_data()) last_uses[index] = std::max(last_uses[index], needed[index]);
    const bool lasts = last_uses[index] == INT_MAX || needed[index] <= released[index];
    const int until = completed[index] >= 0 && lasts ? completed[index]
                                                     : std::max(needed[index], completed[index]);
    for (const int input : node.given_inputs) needed[input] = std::max(needed[input], until);
  }
}

// For each node, the last kernel that needs its memory as it is.
std::vector<int> find_last_uses(const std::vector<FusedKernel>& kernels, const Graph& graph) {
  std::vector<int> last(graph.size(), -1);
  for (int position = 0; position < std::ssize(kernels); ++position) {
    for (const BufferUse& buffer : kernels[position].buffers) {
      if (!buffer.takes_report) last[buffer.node] = position;
    }
    // An epilogue must not overwrite what its operation loads.
    for (const StridedOperand& operand : kernels[position].call.operands) {
      last[operand.node] = position + 1;
    }
    for (const FusedKernel& prologue : kernels[position].prologues) {
      for (const BufferUse& buffer : prologue.buffers) last[buffer.node] = position + 1;
    }
  }
  for (int index = 0; index < std::ssize(graph); ++index) {
    if (graph[index].is_output) last[buffer_owner(graph, index)] = INT_MAX;
    if (graph[index].is_data() && !graph[index].is_donated) last[index] = INT_MAX;
  }
  extend_for_retries(last, kernels, graph);
  return last;
}

// Whether a kernel reads a node only where it writes `buffer`, or far from that. In the first case
// a work-item's loads all come before its stores, but its spare lanes may then see new values,
// which a user's function must not get.
bool reads_only_what_it_writes(const FusedKernel& kernel, int node, int buffer) {
  const bool is_plain_map =
      kernel.reduced_axes.empty() &&
      std::ranges::none_of(kernel.values, [](const Instruction& each) { return !!each.function; });
  return std::ranges::all_of(kernel.values, [&](const Instruction& value) {
    if (value.kind != Kind::load || kernel.buffers[value.source].node != node) return true;
    const Instruction& read = kernel[value.operands[0]];
    const auto is_same = [&](const Store& store) {
      return store.buffer == buffer && store.effect == Effect::write &&
             kernel[store.address].form == read.form;
    };
    const auto is_apart = [&](const Store& store) {
      const Interval written = kernel[store.address].range;
      return store.buffer != buffer ||
             max(written.low - read.range.high, read.range.low - written.high) > 0;
    };
    return (is_plain_map && std::ranges::any_of(kernel.stores, is_same)) ||
           (read.range.within(kernel.buffers[value.source].element_count) &&
            std::ranges::all_of(kernel.stores, is_apart));
  });
}

// The node of which a kernel makes a plain copy, or -1.
int copied_node(const FusedKernel& kernel, const Graph& graph) {
  if (kernel.buffers.size() != 2 || kernel.call) return -1;
  const BufferUse& from = *std::ranges::min_element(kernel.buffers, {}, &BufferUse::written);
  const BufferUse& to = *std::ranges::max_element(kernel.buffers, {}, &BufferUse::written);
  const bool copies = std::ranges::all_of(kernel.stores, [&](const Store& store) {
    const Instruction& value = kernel[store.value];
    return store.effect == Effect::write && value.kind == Kind::load &&
           kernel[value.operands[0]].form == kernel[store.address].form;
  });
  return copies && graph[from.node].dtype == graph[to.node].dtype &&
                 from.element_count == to.element_count
             ? from.node
             : -1;
}

class Reuser {
 public:
  Reuser(std::vector<FusedKernel>& kernels, const Graph& graph, const Target& target)
      : kernels_(kernels),
        graph_(graph),
        target_(target),
        last_uses_(find_last_uses(kernels, graph)),
        writer_counts_(graph.size()) {
    for (const FusedKernel& kernel : kernels) {
      for (const BufferUse& buffer : kernel.buffers) {
        if (buffer.written && !buffer.takes_report) ++writer_counts_[buffer.node];
      }
    }
  }

  void run() {
    std::vector<FusedKernel> kept;
    for (int position = 0; position < std::ssize(kernels_); ++position) {
      if (drops_copy(position)) continue;
      overwrite_inputs(position);
      kept.push_back(std::move(kernels_[position]));
    }
    kernels_ = std::move(kept);
  }

 private:
  // The kernel that changes a copy comes right after it.
  bool drops_copy(int position) {
    const FusedKernel& copy = kernels_[position];
    if (!copy.copies_base) return false;
    const int base = copied_node(copy, graph_);
    if (base < 0 || last_uses_[base] > position + 1) return false;
    FusedKernel& update = kernels_[position + 1];
    const int buffer = update.stores.front().buffer;
    if (!reads_only_what_it_writes(update, base, buffer)) return false;
    update.buffers[buffer].reuses = base;
    last_uses_[base] = INT_MAX;
    return true;
  }

  void overwrite_inputs(int position) {
    FusedKernel& kernel = kernels_[position];
    // A product has few work-items, so each must overlap the loads of several rows. Aliasing would
    // forbid that.
    if (kernel.follows_product && target_.family == Family::gpu) return;
    for (int buffer = 0; buffer < std::ssize(kernel.buffers); ++buffer) {
      BufferUse& to = kernel.buffers[buffer];
      if (!to.written || to.takes_report || writer_counts_[to.node] != 1) continue;
      for (const BufferUse& from : kernel.buffers) {
        if (to.reuses >= 0 || from.written || last_uses_[from.node] != position ||
            size_of(from.dtype) != size_of(to.dtype) ||
            graph_[from.node].bytes() < target_.least_reused_bytes ||
            from.element_count != to.element_count ||
            !reads_only_what_it_writes(kernel, from.node, buffer)) {
          continue;
        }
        to.reuses = from.node;
        last_uses_[from.node] = INT_MAX;
      }
    }
  }

  std::vector<FusedKernel>& kernels_;
  const Graph& graph_;
  const Target& target_;
  std::vector<int> last_uses_;
  std::vector<int> writer_counts_;
};

}  // namespace

void reuse_memory(std::vector<FusedKernel>& kernels, const Graph& graph, const Target& target) {
  Reuser(kernels, graph, target).run();
}

}  // namespace clade::compiler
