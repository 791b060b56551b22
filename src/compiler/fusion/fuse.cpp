// Fusion is one pass from the outputs towards the data. By the time it reaches a node, every
// consumer has said in which kernel and at which coordinates it needs the node. With all those uses
// known, the pass chooses between computing the node at each of them and materialising it.

#include "compiler/fusion/fuse.hpp"

#include <algorithm>
#include <optional>

#include "compiler/fusion/builder.hpp"
#include "compiler/fusion/costs.hpp"
#include "compiler/fusion/operands.hpp"
#include "compiler/fusion/order.hpp"
#include "compiler/fusion/reuse.hpp"
#include "compiler/fusion/sharing.hpp"
#include "compiler/fusion/stacks.hpp"
#include "compiler/tiling.hpp"
#include "graph/promotion.hpp"

namespace clade::compiler {
namespace {

using graph::Op;

constexpr std::size_t max_buffers = 96;
// A library operation's kernel needs arguments of its own.
constexpr std::size_t library_buffers = 56;
constexpr std::size_t max_prologue_buffers = 10;
// A reduction this short is never worth an axis of its own.
constexpr std::int64_t tiny_reduction = 4;
// A scan whose epilogue reduces gives each row to one group.
constexpr std::int64_t longest_reduced_scan = 16384;

class Fuser {
 public:
  Fuser(const Graph& graph, const Target& target)
      : graph_(graph),
        target_(target),
        // Leaves a quarter of the argument bytes for scalars, strides and scratch memory.
        buffer_limit_(std::min(max_buffers, target.argument_bytes * 3 / 4 / sizeof(std::uint64_t))),
        survey_(graph, target),
        reasons_(survey_.reasons),
        costs_(graph, target, survey_.is_stored),
        kernels_(graph),
        library_readers_(graph.size(), -1),
        is_checked_(graph.size()) {}

  Fusion run() && {
    for (int index = static_cast<int>(graph_.size()); index-- > 0;) {
      place(index);
      if (is_unmade_check(index)) check_apart(index);
    }
    Fusion fusion{.kernels = std::move(kernels_).finish(), .reasons = std::move(reasons_)};
    hoist_freeing_kernels(fusion.kernels, graph_, target_);
    gather_small_kernels(fusion.kernels, target_);
    reuse_memory(fusion.kernels, graph_, target_);
    share_launches(fusion.kernels, target_);
    return fusion;
  }

 private:
  [[nodiscard]] bool is_reduction(int index) const {
    return info(graph_[index].op).op_class == graph::OpClass::reduction;
  }
  [[nodiscard]] std::string_view helpers_of(int index) const {
    const graph::UserFunction* function = graph_[index].origin->function().get();
    if (function == nullptr) return {};
    return function->is_template() ? function->templates : function->helpers;
  }
  [[nodiscard]] bool is_unmade_check(int index) const {
    return graph_[index].op == Op::check && !is_checked_[index];
  }

  void place(int index) {
    std::vector<Use> uses = kernels_.take_uses(index);
    const Node& node = graph_[index];
    StoreReason& reason = reasons_[index];
    if (node.op == Op::library) {
      std::erase_if(uses, [&](const Use& use) { return kernels_.take_offer(index, use); });
      if (reason != StoreReason::none || !uses.empty() ||
          results_of(graph_, index).front() != index) {
        place_call(index, uses);
      }
    } else if (!node.is_data() && node.op != Op::result) {
      if (reason == StoreReason::none) reason = reason_to_store(index, uses);
      if (reason == StoreReason::none) {
        for (const Use& use : uses) {
          kernels_[use.kernel].buffers.erase(index);
          compute(index, use);
        }
        return;
      }
      write_to_memory(index, uses);
    }
    for (const Use& use : uses) {
      lower_load(kernels_[use.kernel].ir, graph_, index, use.at, use.slot);
    }
  }

  [[nodiscard]] StoreReason reason_to_store(int index, const std::vector<Use>& uses) const {
    const Node& node = graph_[index];
    if (uses.empty() || is_view(node.op) || node.op == Op::constant) return StoreReason::none;
    Demand demand{.places = std::ssize(uses)};
    int last_kernel = -1;
    for (const Use& use : uses) {
      if (const StoreReason reason = obstacle(index, use.kernel, use.at);
          reason != StoreReason::none)
        return reason;
      const IrBuilder& ir = kernels_[use.kernel].ir;
      const std::vector<ValueId> axes = ir.axes_of(use.at);
      const bool is_per_row = ir.is_per_row(axes) && !kernels_[use.kernel].call;
      Size points = ir.count(is_per_row ? ir.outer_axes() : ir.axes());
      if (jams_other_axes(index, kernels_[use.kernel], axes)) points = ir.count(axes);
      // Outside its bounds a patch is skipped, or is a thin border.
      if (!kernels_.is_within(index, use.kernel, use.at)) {
        points = points / ir.count(axes) * min(ir.count(axes), node.count);
      }
      points = min(points, most_points);
      const Size distinct = min(points, node.count);
      // A reduction below may yet make this a value that is computed once for each row.
      const bool may_be_per_row = costs_[index].has_reduction && !ir.has_reduced_axes();
      demand.evaluations += may_be_per_row ? distinct : points;
      demand.distinct_evaluations += distinct;
      demand.is_gathered |=
          std::ranges::any_of(use.at, [&](const IndexForm& form) { return ir.is_clamped(form); });
      demand.is_in_maps &= !ir.has_reduced_axes() && !kernels_[use.kernel].call;
      demand.is_in_stacks &= kernels_[use.kernel].writes_stack;
      if (std::exchange(last_kernel, use.kernel) != use.kernel) ++demand.kernels;
    }
    demand.has_writer = demand.kernels > 1 && can_write_where_used(index, uses);
    return costs_.pays_to_store(index, demand) ? StoreReason::costs_more : StoreReason::none;
  }

  // Whether one work-item will take all of the axes that a node does not depend on; see tiling.hpp.
  [[nodiscard]] bool jams_other_axes(int index, const OpenKernel& kernel,
                                     const std::vector<ValueId>& axes) const {
    return (costs_[index].follows_call || kernel.has_call) && !kernel.call && !kernel.is_prologue &&
           !kernel.scatters && !kernel.ir.has_reduced_axes() &&
           kernel.ir.count(kernel.ir.axes()) / kernel.ir.count(axes) <= most_rows_for_a_call;
  }

  // What stops a kernel from computing a node at some coordinates, if anything does.
  [[nodiscard]] StoreReason obstacle(int index, int kernel_index, const Coordinates& at) const {
    const OpenKernel& kernel = kernels_[kernel_index];
    const Node& node = graph_[index];
    const bool is_function = kernel.call || kernel.is_prologue;
    if (is_function ? kernel.code_size + costs_.code_size(node.op) > kernel.max_code_size
                    : kernel.code_size > costs_.max_code_size()) {
      return StoreReason::operation_limit;
    }
    if (kernel.buffers.size() + node.inputs.size() + (kernel.call ? library_buffers : 0) >=
        (kernel.is_prologue ? max_prologue_buffers : buffer_limit_)) {
      return StoreReason::buffer_limit;
    }
    const std::string_view helpers = helpers_of(index);
    if (!helpers.empty() &&
        (is_function || (!kernel.helpers.empty() && kernel.helpers != helpers))) {
      return StoreReason::other_helpers;
    }
    // The user's code may never end for a value that the tensor does not have.
    const graph::UserFunction* function = node.origin->function().get();
    if (function != nullptr && !function->is_template() &&
        !kernels_.is_within(index, kernel_index, at)) {
      return StoreReason::out_of_bounds;
    }
    return !is_reduction(index) || can_unroll(graph_, index) || fits_rows(index, kernel, at)
               ? StoreReason::none
               : StoreReason::other_axes;
  }

  // Whether a reduction can run over a kernel's reduced axes.
  [[nodiscard]] bool fits_rows(int index, const OpenKernel& kernel, const Coordinates& at) const {
    return !kernel.scatters && !kernel.call && !kernel.is_prologue && !kernel.writes_stack &&
           kernel.ir.can_reduce(at, product_of(reduced_extents(graph_, index)),
                                graph_[index].count);
  }

  [[nodiscard]] bool unrolls(int index, const OpenKernel& kernel, const Coordinates& at) const {
    if (!is_reduction(index) || !can_unroll(graph_, index)) return false;
    return !fits_rows(index, kernel, at) ||
           (kernel.ir.needs_new_axis(at) &&
            product_of(reduced_extents(graph_, index)) <= tiny_reduction);
  }

  void compute(int index, const Use& use) {
    OpenKernel& kernel = kernels_[use.kernel];
    kernel.code_size += costs_.code_size(graph_[index].op);
    kernel.has_call |= is_call_of_several(graph_[index]);
    if (kernel.helpers.empty()) kernel.helpers = helpers_of(index);
    const auto lower = unrolls(index, kernel, use.at) ? lower_unrolled : lower_node;
    lower(kernel.ir, graph_, index, use.at, use.slot, kernels_.requests_of(use.kernel));
    if (is_unmade_check(index) && !kernel.is_prologue && kernels_.covers(index, use)) {
      is_checked_[index] = true;
      kernels_.check(index, use.kernel, use.at);
    }
  }

  // Whether a result is valid must not depend on what fuses, so a check takes in every element,
  // also where its users read only some.
  void check_apart(int index) {
    const int kernel = kernels_.open(graph_[index].shape);
    kernels_.check(index, kernel, kernels_[kernel].ir.root());
  }

  // A node may be written by the last kernel that uses it, or by any opened after that one.
  void write_to_memory(int index, std::vector<Use>& uses) {
    const StoreReason reason = reasons_[index];
    if (reason == StoreReason::scatter) return kernels_.write_scatter(index);
    if (reason == StoreReason::update) return kernels_.write_update(index);
    if (reason == StoreReason::many_pieces) return kernels_.write_pieces(index);
    if (const auto pieces = find_stack_pieces(graph_, index, costs_, survey_.is_stored);
        !pieces.empty())
      return kernels_.write_stack(index, pieces);
    Use writer;
    if ((reason == StoreReason::output || reason == StoreReason::costs_more ||
         reason == StoreReason::library_operand || reason == StoreReason::other_axes) &&
        can_write_where_used(index, uses)) {
      writer = std::move(uses.back());
      uses.pop_back();
      IrBuilder& ir = kernels_[writer.kernel].ir;
      const std::vector<ValueId> axes = ir.axes_of(writer.at);
      if (!ir.has_reduced_axes() && axes != ir.axes()) ir.reduce_all_but(axes);
    } else {
      const std::optional<int> sibling = find_sibling(
          index, std::max(library_readers_[index], uses.empty() ? -1 : uses.back().kernel));
      writer = kernels_.use_at_root(sibling ? *sibling : kernels_.open(graph_[index].shape), index);
    }
    compute(index, writer);
    kernels_.store(index, writer);
  }

  // Whether the last kernel to use a node does so in one place, and runs before all else that reads
  // it.
  [[nodiscard]] bool has_first_reader(int index, const std::vector<Use>& uses) const {
    if (uses.empty()) return false;
    const Use& use = uses.back();
    if (uses.size() > 1 && uses[uses.size() - 2].kernel == use.kernel) return false;
    return use.kernel > library_readers_[index] && !kernels_[use.kernel].scatters &&
           !kernels_[use.kernel].is_prologue;
  }

  [[nodiscard]] bool can_write_where_used(int index, const std::vector<Use>& uses) const {
    if (!has_first_reader(index, uses) || !kernels_.covers(index, uses.back())) return false;
    const Use& use = uses.back();
    const OpenKernel& kernel = kernels_[use.kernel];
    const std::vector<ValueId> axes = kernel.ir.axes_of(use.at);
    const bool may_begin_rows = costs_[index].has_reduction && !kernel.call && !kernel.writes_stack;
    const bool has_level =
        axes == kernel.ir.axes() ||
        (kernel.ir.has_reduced_axes() ? axes == kernel.ir.outer_axes() : may_begin_rows);
    return has_level && !kernel.copies_base &&
           obstacle(index, use.kernel, use.at) == StoreReason::none;
  }

  // Whether the last kernel to use a result can be its epilogue, if it takes each element once.
  [[nodiscard]] bool suits_epilogue(int index, const std::vector<Use>& uses,
                                    const graph::Fusing& fusing) const {
    if (!fusing.epilogue || !fusing.takes(graph_[index].dtype)) return false;
    if (reasons_[index] == StoreReason::staged_patch || !has_first_reader(index, uses))
      return false;
    const OpenKernel& kernel = kernels_[uses.back().kernel];
    return !kernel.call && !kernel.writes_stack && kernel.helpers.empty() &&
           kernel.code_size <= costs_.max_code_size(fusing) &&
           kernel.ir.axes_of(uses.back().at) == kernel.ir.axes() &&
           kernel.buffers.size() + library_buffers < buffer_limit_ &&
           (!kernel.ir.has_reduced_axes() || reduces_in_epilogue(index, uses, fusing));
  }

  [[nodiscard]] bool reduces_in_epilogue(int index, const std::vector<Use>& uses,
                                         const graph::Fusing& fusing) const {
    if (!fusing.reduces || !kernels_.covers(index, uses.back())) return false;
    const Use& use = uses.back();
    const Size columns = graph_[index].shape.back() / fusing.groups;
    // Each work-item takes a run of a scanned row, so its stores of elements would not coalesce.
    if (!fusing.is_product &&
        (target_.family == Family::cpu || uses.size() > 1 || reasons_[index] != StoreReason::none ||
         kernels_.stores_elements(use.kernel) || columns > longest_reduced_scan))
      return false;
    return kernels_.has_one_pass(use.kernel) && costs_.pays_to_reduce_early(index, columns) &&
           kernels_.reduces_whole_rows(index, use, columns);
  }

  void place_call(int index, std::vector<Use>& uses) {
    const Node& node = graph_[index];
    const graph::Operation& operation = *node.operation;
    const graph::Fusing fusing = operation.fusing(*node.origin);
    const bool suits = suits_epilogue(index, uses, fusing);
    const bool covers = suits && kernels_.covers(index, uses.back());
    const bool may_follow_view =
        suits && fusing.follows_views && uses.size() == 1 && reasons_[index] == StoreReason::none;
    const std::optional<Interval> slice =
        may_follow_view && !covers ? kernels_.follow_view(index, uses.back()) : std::nullopt;
    const bool is_followed = covers || slice;
    const Use host =
        is_followed ? uses.back() : kernels_.use_at_root(kernels_.open(node.shape), index);
    if (is_followed) uses.pop_back();
    if (reasons_[index] == StoreReason::none && !uses.empty())
      reasons_[index] = StoreReason::library_result;

    OpenKernel& kernel = kernels_[host.kernel];
    kernel.call = {
        .node = index, .operands = {}, .results = results_of(graph_, index), .slice = slice};
    while (kernel.call.operands.size() < node.inputs.size()) {
      kernel.call.operands.push_back(add_operand(host.kernel, fusing));
    }
    if (!is_followed && !fusing.is_product) return;
    const Extents shape = kernel.call.taken_of(node.shape);
    kernel.columns = fusing.is_product || kernel.ir.has_reduced_axes()
                         ? shape.back() / fusing.groups
                         : vector_columns(node.dtype, shape, fusing, slice ? slice->low : 0);
    kernel.follows_product = fusing.is_product;
    kernel.max_code_size = costs_.max_code_size(fusing);
    kernels_.take_result(index, host, kernel.ir.add_index(flatten(host.at, shape)));
    if (reasons_[index] != StoreReason::none) kernels_.store(index, host);
  }

  // For an operand or a result whose rows are taken from `start` on.
  [[nodiscard]] Size vector_columns(DType dtype, const Extents& shape, const graph::Fusing& fusing,
                                    Size start = 0) const {
    if (target_.family == Family::cpu) return fusing.walks_rows ? shape.back() : 1;
    const bool has_pairs =
        fusing.takes_pairs && !graph::is_complex(dtype) && (shape.back() % 2) + (start % 2) == 0;
    return has_pairs ? 2 : 1;
  }

  // Finds the next operand of a kernel's library operation in memory, or has it computed.
  StridedOperand add_operand(int kernel, const graph::Fusing& fusing) {
    const Node& call = graph_[kernels_[kernel].call.node];
    const std::size_t position = kernels_[kernel].call.operands.size();
    const int input = call.inputs[position];
    const auto columns = [&] {
      return fusing.is_product ? 1
                               : vector_columns(graph_[input].dtype, graph_[input].shape, fusing);
    };
    if (call.offered >= 0 && position + 1 == call.inputs.size()) {
      const int formula = graph::is_complex(graph_[input].dtype)
                              ? kernels_.open_prologue(input, columns(), call.offered)
                              : kernels_.open_scores(input, call.offered);
      kernels_[formula].max_code_size = costs_.max_code_size(fusing);
      return {.node = input, .offset = 0, .strides = {}, .prologue = formula};
    }
    // A node that has yet to be computed is not materialised for the sake of a small slice of it.
    const auto is_worth_storing = [&](int index, Size wanted) {
      const int owner = buffer_owner(graph_, index);
      return is_in_memory(owner) || costs_[owner].follows_library ||
             graph_[index].count <= saturated_product(wanted, survey_.consumer_counts[index]);
    };
    StridedOperand operand =
        locate_operand(graph_, input, call.operation->access(), target_, is_worth_storing);
    const Node& source = graph_[operand.node];
    // An element of A meets each column of the result, and one of B each row.
    const auto uses = [&] {
      return saturated_product(call.shape.end()[position == 0 ? -1 : -2],
                               ceil_div(graph_[input].count, source.count));
    };
    // Complex numbers share the memory of their parts, but not their positions.
    const bool is_alike = graph::is_complex(source.dtype) == graph::is_complex(graph_[input].dtype);
    if (fusing.loads && position < 2 && fusing.takes(source.dtype) &&
        fusing.takes(graph_[input].dtype) && !is_in_memory(operand.node) &&
        costs_.pays_to_fuse_load(operand.node, fusing, fusing.is_product ? uses() : 1)) {
      operand.prologue = kernels_.open_prologue(is_alike ? operand.node : input, columns());
      kernels_[operand.prologue].max_code_size = costs_.max_code_size(fusing);
      return operand;
    }
    library_readers_[operand.node] = std::max(library_readers_[operand.node], kernel);
    if (reasons_[operand.node] == StoreReason::none)
      reasons_[operand.node] = StoreReason::library_operand;
    return operand;
  }

  [[nodiscard]] bool is_in_memory(int index) const {
    return survey_.is_stored[index] || reasons_[index] != StoreReason::none;
  }

  // A kernel of the node's shape, opened after `last_user`, that has room to write it too.
  [[nodiscard]] std::optional<int> find_sibling(int index, int last_user) const {
    constexpr int search_distance = 16;
    const int count = kernels_.size();
    for (int kernel = count - 1; kernel > std::max(last_user, count - search_distance); --kernel) {
      const OpenKernel& other = kernels_[kernel];
      if (!other.scatters && !other.call && !other.copies_base && !other.is_prologue &&
          other.ir.shape() == graph_[index].shape &&
          obstacle(index, kernel, other.ir.root()) == StoreReason::none) {
        return kernel;
      }
    }
    return std::nullopt;
  }

  // Keeps the sum over all uses from overflowing.
  static constexpr std::int64_t most_points = std::int64_t{1} << 44;

  const Graph& graph_;
  const Target& target_;
  std::size_t buffer_limit_;
  Survey survey_;
  std::vector<StoreReason> reasons_;
  CostModel costs_;
  KernelBuilder kernels_;
  /// For each node, the last-opened kernel whose library operation reads it.
  std::vector<int> library_readers_;
  std::vector<bool> is_checked_;
};

}  // namespace

Fusion fuse(const Graph& graph, const Target& target) { return Fuser(graph, target).run(); }

}  // namespace clade::compiler
