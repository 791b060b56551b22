#include "host_plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <ranges>

#include "compiler/codegen.hpp"
#include "compiler/fusion/sharing.hpp"
#include "compiler/rewrite.hpp"
#include "graph/build.hpp"
#include "graph/retention.hpp"
#include "host_library.hpp"
#include "ops/product/operation.hpp"
#include "ops/scan/operation.hpp"
#include "ops/scan/several.hpp"
#include "ops/select/operation.hpp"
#include "ops/sort/operation.hpp"
#include "tensor/access.hpp"

namespace clade::test {
namespace {

struct HostStorage final : graph::Storage {
  HostStorage() : Storage(Kind::padded) {}
  [[nodiscard]] bool is_reusable() const noexcept override { return true; }

  Cells cells;
};

Cells& cells_of(graph::Storage& storage) { return static_cast<HostStorage&>(storage).cells; }

Cells defined_cells(const std::vector<Real>& parts) {
  Cells cells;
  cells.reserve(parts.size());
  for (const Real part : parts) cells.push_back({part, true});
  return cells;
}

std::int64_t parts_of(const graph::Node& node) { return is_complex(node.dtype()) ? 2 : 1; }

template <class Operation>
const Operation& operation_of(const graph::Node& node) {
  return dynamic_cast<const Operation&>(node.operation());
}

HostTensor host_scan_step(const graph::Node& node, const HostTensor& x) {
  const auto& scan = operation_of<ops::Scan>(node);
  const auto& [kind, built_in, function, identity, identities] = scan.combine();
  if (!function) return host_scan(host_cast(x, node.dtype()), scan.axis(), kind, built_in);
  return host_scan(x, scan.axis(), kind, host_function(*function),
                   from_register(identity, node.dtype()));
}

std::vector<HostTensor> host_sort_step(const graph::Node& node, const HostTensor& keys,
                                       const HostTensor& values) {
  const auto& sort = operation_of<ops::Sort>(node);
  if (sort.name() == "sort_by_key")
    return host_sort_by_key(keys, values, sort.axis(), sort.order());
  return {(sort.name() == "sort" ? host_sort : host_argsort)(keys, sort.axis(), sort.order(),
                                                             node.shape()[sort.axis()])};
}

// `first` and `last` are the node's inputs.
std::vector<HostTensor> call_library(const graph::Node& node, const HostTensor& first,
                                     const HostTensor& last) {
  const std::string_view name = node.operation().name();
  if (name == "matmul")
    return {host_matmul(host_cast(first, node.dtype()), host_cast(last, node.dtype()))};
  if (name == "conv2d")
    return {host_conv2d(first, last, operation_of<ops::Conv2d>(node).options())};
  if (name == "scan") return {host_scan_step(node, first)};
  if (name == "scan_several") {
    const auto& scan = operation_of<ops::ScanOfSeveral>(node);
    return host_affine_scan(first, last, scan.axis(), scan.combine().kind);
  }
  if (name == "sort" || name == "argsort" || name == "sort_by_key")
    return host_sort_step(node, first, last);
  if (name == "searchsorted")
    return {host_searchsorted(first, last, operation_of<ops::Search>(node).side())};
  if (name == "histogram") return {host_histogram(first, last)};
  if (name == "compact") return {host_compact(first, last)};
  if (name == "flatnonzero") return {host_flatnonzero(first)};
  if (name.ends_with("fft"))
    return {host_fourier(first, operation_of<ops::fft::Fourier>(node).transform())};
  if (name == "filter")
    return {host_filter(first, last, operation_of<ops::Filter>(node).settings())};
  if (name == "label") return {host_components(first)};
  // Random graphs ask these for nothing else.
  if (name.ends_with("linalg")) return host_cholesky(first);
  throw std::logic_error(fmt::format("the interpreter lacks {}", name));
}

class PlanRun {
 public:
  PlanRun(const graph::FlatGraph& graph, const compiler::Graph& traced,
          const compiler::Target& target, const std::vector<compiler::StoreReason>& reasons)
      : graph_(graph),
        traced_(traced),
        target_(target),
        reasons_(reasons),
        memory_(graph.size()),
        is_checked_(graph.size()) {
    for (int node = 0; node < graph.size(); ++node) memory_[node] = graph.node(node).storage();
  }

  void run_step(std::span<const compiler::FusedKernel> kernels, const compiler::Step& step) {
    const compiler::FusedKernel& kernel = kernels.front();
    const std::vector<HostTensor> results = kernel.call ? call(kernel) : std::vector<HostTensor>();
    for (const compiler::Step::Allocation& allocation : step.allocations) allocate(allocation);
    for (std::size_t i = 0; i < kernel.call.results.size() && kernel.stores.empty(); ++i) {
      if (step.slots[kernel.call.operands.size() + i].node == compiler::Step::Binding::none)
        continue;
      Cells& cells = find(kernel.call.results[i]);
      if (results.at(i).parts().size() != cells.size())
        fail(kernel.call.node, "has the wrong size");
      cells = defined_cells(results[i].parts());
    }
    // The kernels that share a launch may run in any order, and this one differs most.
    for (const compiler::FusedKernel& each : kernels | std::views::reverse) {
      if (!each.stores.empty())
        run_kernel(each, results.empty() ? std::vector<Real>() : results[0].parts());
      for (const compiler::BufferUse& buffer : each.buffers) {
        if (buffer.reuses >= 0) std::ranges::fill(find(buffer.reuses), Cell{});
      }
    }
    for (const int node : step.completes) {
      if (!std::ranges::all_of(find(node), &Cell::is_defined))
        fail(node, "is written only in part");
    }
    for (const int check : step.checks) is_checked_[check] = true;
    for (const int node : step.releases) memory_[node].reset();
  }

  void keep_results(const std::vector<compiler::Result>& results) {
    std::vector<bool> is_kept(graph_.size());
    for (const compiler::Result& result : results) is_kept[result.owner] = true;
    for (int node = 0; node < graph_.size(); ++node) {
      if (graph_.is_evaluated(node)) continue;
      if (memory_[node] && !is_kept[node]) fail(node, "is never freed");
      if (graph_.node(node).op() == graph::Op::check && !is_checked_[node])
        fail(node, "is never checked");
    }
    for (const auto [node, owner] : results) {
      if (graph_.node(node).element_count() == 0) allocate({owner, 0});
      find(owner);
      graph_.node(node).keep(memory_[owner]);
    }
  }

 private:
  [[noreturn]] static void fail(int node, std::string_view problem) {
    throw PlanError(fmt::format("t{} {}", node, problem));
  }

  Cells& find(int node) {
    if (!memory_[node]) fail(node, "is read, but has been freed or not yet written");
    return cells_of(*memory_[node]);
  }

  // Memory that is taken over is copied here, and the old copy spoilt after the step.
  void allocate(const compiler::Step::Allocation& allocation) {
    const auto [node, bytes, reuses] = allocation;
    const graph::Node& owner = graph_.node(node);
    if (bytes != owner.byte_count()) fail(node, "is given the wrong number of bytes");
    memory_[node] = std::make_shared<HostStorage>();
    find(node).resize(owner.element_count() * parts_of(owner));
    if (reuses < 0) return;
    if (graph_.node(reuses).byte_count() != bytes) fail(node, "takes over memory of another size");
    if (graph_.is_evaluated(reuses) && !graph_.entry(reuses).is_donated)
      fail(reuses, "is overwritten");
    if (is_update(node) && owner.dtype() == graph_.node(reuses).dtype()) find(node) = find(reuses);
  }

  [[nodiscard]] bool is_update(int node) const {
    return reasons_[node] == compiler::StoreReason::update ||
           reasons_[node] == compiler::StoreReason::scatter;
  }

  // A patch is written apart, and then laid over its base.
  void run_kernel(const compiler::FusedKernel& kernel, const std::vector<Real>& result) {
    std::deque<Cells> apart;
    std::vector<Cells*> buffers;
    buffers.reserve(kernel.buffers.size());
    for (const compiler::BufferUse& use : kernel.buffers) {
      const bool is_patch = use.written && reasons_[use.node] == compiler::StoreReason::update;
      buffers.push_back(use.takes_report
                            ? &apart.emplace_back(graph_.node(use.node).element_count())
                        : is_patch ? &apart.emplace_back(find(use.node).size())
                                   : &find(use.node));
    }
    interpret_kernel(kernel, target_, graph_, buffers, result);
    for (std::size_t i = 0; i < buffers.size(); ++i) {
      const compiler::BufferUse& use = kernel.buffers[i];
      if (use.takes_report) {
        if (!std::ranges::all_of(*buffers[i], &Cell::is_defined))
          fail(use.node, "is checked only in part");
      } else if (Cells& cells = find(use.node); &cells != buffers[i]) {
        std::ranges::transform(*buffers[i], cells, cells.begin(), [](Cell patch, Cell base) {
          return patch.is_defined ? patch : base;
        });
      }
    }
  }

  Cells compute(const compiler::FusedKernel& prologue, const std::vector<Real>& offered = {}) {
    std::vector<Cells*> buffers;
    buffers.reserve(prologue.buffers.size() + 1);
    for (const compiler::BufferUse& use : prologue.buffers) buffers.push_back(&find(use.node));
    Cells yielded(prologue.count(prologue.outer_axes).value() * prologue.stores.size());
    buffers.push_back(&yielded);
    interpret_kernel(prologue, target_, graph_, buffers, offered);
    return yielded;
  }

  // Only some operations heed the offset and strides.
  static HostTensor read(const Cells& cells, const compiler::StridedOperand& operand,
                         const graph::Node& input, bool is_strided) {
    const std::int64_t parts = parts_of(input);
    std::int64_t next = 0;
    return {input.dtype(), {input.shape().begin(), input.shape().end()}, [&](const Index& i) {
              std::int64_t at = is_strided ? operand.offset.value() : next++;
              for (std::size_t axis = 0; is_strided && axis < i.size(); ++axis) {
                at += i[axis] * operand.strides[axis].value();
              }
              if (at < 0 || at * parts >= std::ssize(cells))
                fail(operand.node, "is read outside its buffer");
              return Number{cells[at * parts].value, 0, parts == 2 ? cells[(2 * at) + 1].value : 0};
            }};
  }

  HostTensor attend(const compiler::FusedKernel& kernel) {
    const compiler::Node& node = traced_[kernel.call.node];
    const auto operand = [&](std::size_t i) {
      const compiler::StridedOperand& place = kernel.call.operands[i];
      return read(find(place.node), place, graph_.node(node.inputs[i]), true);
    };
    const DType given = traced_[node.offered].dtype;
    const HostTensor product =
        host_matmul(host_cast(operand(0), given), host_cast(operand(1), given));
    std::vector<Number> scores;
    for (const Cell cell : compute(kernel.prologues[0], product.parts()))
      scores.push_back({cell.value});
    const HostTensor weights =
        host_softmax({traced_[node.inputs[3]].dtype, product.shape(), scores});
    return host_matmul(host_cast(weights, node.dtype), operand(2));
  }

  std::vector<HostTensor> call(const compiler::FusedKernel& kernel) {
    const compiler::LibraryCall& library = kernel.call;
    const int offered = traced_[library.node].offered;
    if (offered >= 0 && library.operands.size() > 2) return {attend(kernel)};
    const graph::Node& node = graph_.node(library.node);
    std::vector<HostTensor> operands;
    std::vector<Real> first_result;
    for (const int input : traced_[library.node].inputs) {
      if (offered >= 0 && !operands.empty())
        first_result = call_library(graph_.node(offered), operands[0], operands[0])[0].parts();
      const compiler::StridedOperand& operand = library.operands.at(operands.size());
      operands.push_back(
          read(operand.prologue < 0 ? find(operand.node)
                                    : compute(kernel.prologues[operand.prologue], first_result),
               operand, graph_.node(input), node.operation().access() != graph::Access::dense));
    }
    std::vector<HostTensor> results =
        call_library(node, offered >= 0 ? operands.back() : operands.front(), operands.back());
    if (library.slice) {
      const std::int64_t start = library.slice->low.value();
      const HostTensor whole = results[0];
      results[0] = {whole.dtype(),
                    compiler::values_of(library.taken_of(traced_[library.node].shape)),
                    [&](const Index& i) { return whole.at(replaced(i, 1, i[1] + start)); }};
    }
    return results;
  }

  const graph::FlatGraph& graph_;
  const compiler::Graph& traced_;
  const compiler::Target& target_;
  const std::vector<compiler::StoreReason>& reasons_;
  std::vector<std::shared_ptr<graph::Storage>> memory_;
  std::vector<bool> is_checked_;
};

}  // namespace

Tensor PlanInterpreter::upload(const HostTensor& host) {
  const auto storage = std::make_shared<HostStorage>();
  storage->cells = defined_cells(host.parts());
  return detail::TensorAccess::wrap(graph::data(host.dtype(), host.shape(), storage), stream());
}

void PlanInterpreter::eval(std::span<const Tensor> tensors) {
  std::vector<graph::NodePtr> outputs;
  for (const Tensor& tensor : tensors) outputs.push_back(detail::node_of(tensor));
  graph::FlatGraph graph;
  graph.assign(outputs);
  graph::Retention().apply(
      graph, {.most_bytes = SIZE_MAX, .least_reused_bytes = target_.least_reused_bytes});
  compiler::SizeTrace trace;
  const compiler::SizeTrace::Recording recording(&trace);
  compiler::Graph traced = compiler::trace_graph(graph);
  compiler::rewrite(traced, target_);
  compiler::Fusion fusion = compiler::fuse(traced, target_);
  compiler::Plan plan = make_plan(traced, fusion, [&](std::span<const compiler::FusedKernel> step) {
    return emit_kernels(step, target_);
  });
  const compiler::SizeTrace::Recording pause(nullptr);
  if (hook_) hook_(graph, fusion, plan);
  PlanRun run(graph, traced, target_, fusion.reasons);
  const auto kernels = by_launch(fusion.kernels);
  for (std::size_t i = 0; i < plan.steps.size(); ++i) run.run_step(kernels[i], plan.steps[i]);
  run.keep_results(plan.results);
}

std::vector<Real> PlanInterpreter::read(const Tensor& tensor) {
  const graph::Node& node = *detail::node_of(tensor);
  if (!node.storage()) eval(std::span(&tensor, 1));
  if (!node.storage()) throw PlanError("an output has no result");
  std::vector<Real> found;
  for (const Cell& cell : cells_of(*node.storage())) found.push_back(cell.value);
  return found;
}

testing::AssertionResult PlanInterpreter::matches(const HostTensor& host, const Tensor& tensor) {
  return host.matches(tensor, read(tensor));
}

}  // namespace clade::test
