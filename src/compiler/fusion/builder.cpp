#include "compiler/fusion/builder.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "compiler/fusion/finish.hpp"
#include "compiler/verify.hpp"
#include "graph/promotion.hpp"

namespace clade::compiler {
namespace {

using graph::Op;

constexpr std::size_t pieces_per_kernel = 8;

// Whether a position takes each value below `count` at exactly one point of its axes.
bool visits_each_once(const IrBuilder& ir, const IndexForm& position, Size count) {
  std::vector<IndexForm::Term> terms = position.terms();
  std::ranges::sort(terms, {}, &IndexForm::Term::coefficient);
  Size covered = 1;
  for (const auto [variable, coefficient] : terms) {
    if (ir[variable].kind != Kind::axis || coefficient != covered) return false;
    covered *= ir[variable].bound;
  }
  return covered == count && position.constant() == 0;
}

bool varies_along_rows(const IrBuilder& ir, const Store& store) {
  return !ir.is_per_row(ir.axes_of({ir.normalized(ir[store.address].form)}));
}

Effect effect_of(const Node& scatter) {
  switch (scatter.origin->attribute<graph::IndexedAxis>().scattering) {
    case graph::Scattering::add: break;
    case graph::Scattering::multiply: return Effect::multiply;
    case graph::Scattering::divide: return Effect::divide;
    case graph::Scattering::min: return Effect::min;
    case graph::Scattering::max: return Effect::max;
    case graph::Scattering::put: return Effect::put;
  }
  return Effect::add;
}

// A key for finding equal uses. It holds the sizes' current values, so the plan gets no guard until
// two keys match. An offset that only happens to be 0 differs from one that always is.
std::vector<std::int64_t> place_key(const Use& use) {
  std::vector<std::int64_t> key{use.kernel};
  for (const IndexForm& form : use.at) {
    key.insert(key.end(), {std::ssize(form.terms()), form.constant().value(),
                           form.constant().is_variable() ? 1 : 0});
    for (const auto [variable, coefficient] : form.terms()) {
      key.insert(key.end(), {variable, coefficient.value()});
    }
  }
  return key;
}

}  // namespace

int KernelBuilder::open(const Extents& shape) {
  kernels_.emplace_back(shape);
  return size() - 1;
}

ValueId KernelBuilder::add_slot(int kernel, int index) {
  IrBuilder& ir = kernels_[kernel].ir;
  const ValueId slot = ir.size();
  for (int part = 0; part < graph::part_count(graph_[index].dtype); ++part) ir.add({});
  return slot;
}

Use KernelBuilder::use_at_root(int kernel, int index) {
  return {kernel, kernels_[kernel].ir.root(), add_slot(kernel, index)};
}

ValueId KernelBuilder::request(int kernel, int index, Coordinates at) {
  const Node& node = graph_[index];
  for (std::size_t axis = 0; axis < at.size(); ++axis) {
    if (node.shape[axis].is_always(1)) at[axis] = {};  // This is what broadcasts an operand.
  }
  if (node.op != Op::constant || node.is_output) kernels_[kernel].buffers.insert(index);
  const ValueId slot = add_slot(kernel, index);
  uses_[index].push_back({kernel, std::move(at), slot});
  return slot;
}

Request KernelBuilder::requests_of(int kernel) {
  return
      [this, kernel](int input, Coordinates at) { return request(kernel, input, std::move(at)); };
}

// The uses keep the order in which they were made, so that the source does not depend on offsets.
std::vector<Use> KernelBuilder::take_uses(int index) {
  std::vector<Use> uses;
  std::map<std::vector<std::int64_t>, std::size_t> known;
  for (Use& use : std::exchange(uses_[index], {})) {
    IrBuilder& ir = kernels_[use.kernel].ir;
    for (IndexForm& form : use.at) form = ir.normalized(std::move(form));
    const auto [first, is_new] = known.try_emplace(place_key(use), uses.size());
    if (is_new || uses[first->second].at != use.at) {
      uses.push_back(std::move(use));
      continue;
    }
    for (int part = 0; part < graph::part_count(graph_[index].dtype); ++part) {
      ir[use.slot + part] = {.kind = Kind::alias, .operands = {uses[first->second].slot + part}};
    }
  }
  std::ranges::stable_sort(uses, {}, &Use::kernel);
  return uses;
}

void KernelBuilder::store(int index, const Use& use) {
  OpenKernel& kernel = kernels_[use.kernel];
  kernel.buffers.insert(index);
  for (int part = 0; part < graph::part_count(graph_[index].dtype); ++part) {
    kernel.stores.push_back({.buffer = index,
                             .address = lower_address(kernel.ir, graph_[index], use.at, part),
                             .value = use.slot + part,
                             .effect = kernel.scatters ? effect_of(graph_[index]) : Effect::write});
  }
}

void KernelBuilder::check(int index, int kernel, const Coordinates& at) {
  const Node& node = graph_[index];
  kernels_[kernel].buffers.insert(~index);
  kernels_[kernel].stores.push_back(
      {.buffer = index,
       .address = kernels_[kernel].ir.add_index(flatten(at, node.shape)),
       .value = request(kernel, node.inputs[2], at),
       .effect = Effect::report,
       .condition = request(kernel, node.inputs[1], at)});
}

int KernelBuilder::open_prologue(int index, Size columns, int offered) {
  const int kernel = open(graph_[index].shape);
  OpenKernel& prologue = kernels_[kernel];
  prologue.is_prologue = true;
  prologue.columns = columns;
  prologue.offered = offered;
  const Coordinates& root = prologue.ir.root();
  const ValueId position = prologue.ir.add_index(flatten(root, graph_[index].shape));
  const ValueId value = request(kernel, index, root);
  for (int part = 0; part < graph::part_count(graph_[index].dtype); ++part) {
    prologue.stores.push_back(
        {.buffer = -1, .address = position, .value = value + part, .effect = Effect::yield});
  }
  return kernel;
}

int KernelBuilder::open_scores(int index, int offered) {
  const int kernel = open_prologue(index, 1, offered);
  IrBuilder& ir = kernels_[kernel].ir;
  const Coordinates& root = ir.root();
  const std::size_t batch_rank = root.size() - 2;
  kernels_[kernel].coordinates = {ir.add_index(flatten(std::span(root).first(batch_rank),
                                                       std::span(ir.shape()).first(batch_rank))),
                                  ir.add_index(root[batch_rank]), ir.add_index(root.back())};
  return kernel;
}

bool KernelBuilder::take_offer(int index, const Use& use) {
  OpenKernel& kernel = kernels_[use.kernel];
  if (kernel.offered != index) return false;
  const ValueId position = kernel.stores.front().address;
  if (kernel.ir.normalized(flatten(use.at, graph_[index].shape)) !=
      kernel.ir.normalized(kernel.ir[position].form)) {
    return false;
  }
  take_result(index, use, position);
  return true;
}

void KernelBuilder::take_result(int index, const Use& use, ValueId position) {
  const DType dtype = graph_[index].dtype;
  for (int part = 0; part < graph::part_count(dtype); ++part) {
    kernels_[use.kernel].ir[use.slot + part] = {.kind = Kind::result,
                                                .dtype = graph::part_dtype(dtype),
                                                .operands = {position},
                                                .bound = part};
  }
}

std::optional<Interval> KernelBuilder::follow_view(int index, Use& use) {
  if (!is_within(index, use.kernel, use.at)) return std::nullopt;
  IrBuilder ir = kernels_[use.kernel].ir;
  Extents shape = graph_[index].shape;
  ir.straighten(flatten(use.at, shape));
  Coordinates at = use.at;
  for (IndexForm& form : at) form = ir.normalized(std::move(form));
  const Interval slice = ir.range(at[1]);
  at[1].add(IndexForm(-slice.low));
  shape[1] = slice.high - slice.low + 1;
  if (!visits_each_once(ir, flatten(at, shape), product_of(shape))) return std::nullopt;
  kernels_[use.kernel].ir = std::move(ir);
  use.at = std::move(at);
  return slice;
}

void KernelBuilder::copy_base(int index) {
  const int kernel = open(graph_[index].shape);
  kernels_[kernel].copies_base = true;
  const Coordinates& root = kernels_[kernel].ir.root();
  store(index, {kernel, root, request(kernel, graph_[index].inputs[0], root)});
}

void KernelBuilder::write_scatter(int index) {
  const int updates = graph_[index].inputs[2];
  const int adds = open(graph_[updates].shape);
  IrBuilder& ir = kernels_[adds].ir;
  kernels_[adds].scatters = true;
  store(index, {adds, lower_indexing(ir, graph_, index, ir.root(), requests_of(adds)),
                request(adds, updates, ir.root())});
  // Real updates to a complex node: its imaginary parts collect the sums' rounding errors.
  if (graph_[updates].dtype != graph_[index].dtype) {
    kernels_[adds].stores.pop_back();
    kernels_[adds].stores.back().effect = Effect::add_to_pair;
  }
  copy_base(index);
}

void KernelBuilder::write_update(int index) {
  const int patch = graph_[index].inputs[1];
  const int kernel = open(graph_[patch].shape);
  const Coordinates& root = kernels_[kernel].ir.root();
  Coordinates at;
  for (const AxisMap& map : graph_[index].maps) {
    at.push_back(IndexForm(map.start).add(root[map.from], map.step));
  }
  store(index, {kernel, std::move(at), request(kernel, patch, root)});
  copy_base(index);
}

// Neighbouring pieces of one shape share a kernel. Their places are arguments, so a few programs
// serve any number of them.
void KernelBuilder::write_pieces(int index) {
  const std::size_t axis = graph_[index].origin->attribute<graph::IndexedAxis>().axis;
  Size start = 0;
  std::size_t free_places = 0;
  for (const int piece : graph_[index].inputs) {
    if (free_places == 0 || kernels_.back().ir.shape() != graph_[piece].shape) {
      open(graph_[piece].shape);
      free_places = pieces_per_kernel;
    }
    --free_places;
    const Coordinates& root = kernels_.back().ir.root();
    Coordinates at = root;
    at[axis].add(IndexForm(start));
    store(index, {size() - 1, std::move(at), request(size() - 1, piece, root)});
    start += graph_[piece].shape[axis];
  }
}

void KernelBuilder::write_stack(int index, const std::vector<StackPiece>& pieces) {
  const Extents& shape = graph_[graph_[index].inputs[1]].shape;
  const int kernel = open(shape);
  kernels_[kernel].writes_stack = true;
  IrBuilder& ir = kernels_[kernel].ir;
  for (const auto& [node, starts, shifts] : pieces) {
    Coordinates from(graph_[node].shape.size());
    Coordinates to = ir.root();
    std::size_t own = 0;
    for (std::size_t axis = 0; axis < shape.size(); ++axis) {
      if (!shape[axis].is_always(1)) {
        while (graph_[node].shape[own].is_always(1)) ++own;
        from[own++] = to[axis];
      }
      if (!shifts[axis].is_always(0))
        to[axis] = ir.divide(IndexForm(shifts[axis]).add(to[axis]), shape[axis]).remainder;
      to[axis].add(IndexForm(starts[axis]));
    }
    store(index, {kernel, std::move(to), request(kernel, node, std::move(from))});
  }
}

bool KernelBuilder::is_within(int index, int kernel, const Coordinates& at) const {
  const IrBuilder& ir = kernels_[kernel].ir;
  return std::ranges::equal(at, graph_[index].shape, [&](const IndexForm& form, Size extent) {
    return ir.range(form).within(extent);
  });
}

bool KernelBuilder::covers(int index, const Use& use) const {
  const Node& node = graph_[index];
  return is_within(index, use.kernel, use.at) &&
         visits_each_once(kernels_[use.kernel].ir, flatten(use.at, node.shape), node.count);
}

bool KernelBuilder::stores_elements(int kernel) const {
  return std::ranges::any_of(kernels_[kernel].stores, [&](const Store& store) {
    return varies_along_rows(kernels_[kernel].ir, store);
  });
}

bool KernelBuilder::has_one_pass(int kernel) const {
  constexpr int most_reductions = 4;
  const IrBuilder& ir = kernels_[kernel].ir;
  std::vector<ValueId> along_rows;
  int reductions = 0;
  for (ValueId id = 0; id < ir.size(); ++id) {
    if (ir[id].kind != Kind::reduce) continue;
    if (ir[id].function || ++reductions > most_reductions) return false;
    along_rows.insert(along_rows.end(), ir[id].operands.begin(), ir[id].operands.end());
  }
  for (const Store& store : kernels_[kernel].stores) {
    if (!varies_along_rows(ir, store)) continue;
    along_rows.insert(along_rows.end(), {store.address, store.value});
    if (store.condition >= 0) along_rows.push_back(store.condition);
  }
  for (std::vector<bool> is_seen(ir.size()); !along_rows.empty();) {
    const ValueId id = along_rows.back();
    along_rows.pop_back();
    if (is_seen[id]) continue;
    is_seen[id] = true;
    if (ir[id].kind == Kind::reduce) return false;
    std::ranges::copy(ir[id].dependencies(), std::back_inserter(along_rows));
  }
  return true;
}

bool KernelBuilder::reduces_whole_rows(int index, const Use& use, Size columns) const {
  const IrBuilder& ir = kernels_[use.kernel].ir;
  const Size length = graph_[index].count / ir.count(ir.outer_axes());
  const IndexForm position = flatten(use.at, graph_[index].shape);
  return length % columns == 0 && std::ranges::all_of(ir.outer_axes(), [&](ValueId axis) {
           return position.coefficient(axis) % length == 0;
         });
}

FusedKernel KernelBuilder::finish_one(const OpenKernel& open) const {
  FusedKernel kernel = finish_kernel(open.ir, open.stores, open.coordinates, graph_);
  kernel.copies_base = open.copies_base;
  // Where one part of a complex number is dropped, a result may turn out to be unread.
  if (open.call && !open.stores.empty() && kernel.result() == kernel.size()) return kernel;
  kernel.call = open.call;
  kernel.columns = open.columns;
  kernel.follows_product = open.follows_product;
  kernel.follows_complex = open.call && graph::is_complex(graph_[open.call.node].dtype);
  for (StridedOperand& operand : kernel.call.operands) {
    if (operand.prologue < 0) continue;
    const OpenKernel& formula = kernels_[operand.prologue];
    FusedKernel prologue = finish_one(formula);
    // The node may have been materialised after all.
    const bool is_stored = formula.offered < 0 && !prologue.buffers.empty() &&
                           prologue.buffers.front().node == operand.node;
    operand.prologue = is_stored ? -1 : static_cast<int>(kernel.prologues.size());
    if (!is_stored) kernel.prologues.push_back(std::move(prologue));
  }
  return kernel;
}

std::vector<FusedKernel> KernelBuilder::finish() && {
  std::vector<FusedKernel> finished;
  for (const OpenKernel& open : kernels_ | std::views::reverse) {
    if (!open.is_prologue) verify(finished.emplace_back(finish_one(open)));
  }
  return finished;
}

}  // namespace clade::compiler
