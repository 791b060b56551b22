#include "compiler/fusion/costs.hpp"
#include "graph/promotion.hpp"

#include <algorithm>

namespace clade::compiler {
namespace {

using graph::Op;

constexpr std::int64_t cached_load = 2;
constexpr std::int64_t per_byte = 4;
// So much arithmetic for each element hides behind a kernel's own loads and stores.
constexpr std::int64_t hidden_work = 16;
// Memory for a value that dwarfs its inputs must be allocated, and will not fit a cache.
constexpr std::int64_t expansion_penalty = 8;
constexpr std::int64_t long_reduction = 2048;
constexpr std::int64_t most_work = 4096;
// More code for one node costs more in compile time than fusing it gains.
constexpr std::int64_t max_code_growth = 1024;
constexpr std::int64_t sparse_share = 32;
constexpr std::int64_t max_unrolled_length = 16;

std::int64_t launch_cost(const Target& target) { return target.device_width * target.launch_work; }

std::int64_t access_cost(const Node& node) {
  return per_byte * static_cast<std::int64_t>(size_of(node.dtype));
}

std::int64_t count_long_axes(const Node& node) {
  return std::ranges::count_if(node.shape, [](Size extent) { return !extent.is_always(1); });
}

}  // namespace

bool is_call_of_several(const Node& node) {
  return node.op == Op::custom && !node.origin->function()->results.empty();
}

CostModel::CostModel(const Graph& graph, const Target& target, const std::vector<bool>& is_stored)
    : graph_(graph), target_(target) {
  estimates_.reserve(graph.size());
  for (int index = 0; index < std::ssize(graph); ++index) {
    const Node& node = graph[index];
    estimates_.push_back(is_stored[index] ? Estimate{.work = cached_load,
                                                     .own_work = cached_load,
                                                     .unshared_work = cached_load,
                                                     .traffic = access_cost(node),
                                                     .follows_library = node.op == Op::library}
                                          : estimate(index));
  }
}

Estimate CostModel::estimate(int index) const {
  const Node& node = graph_[index];
  const graph::OpClass op_class = info(node.op).op_class;
  const bool is_reduction = op_class == graph::OpClass::reduction;
  const std::int64_t cost = info(node.op).cost;
  Estimate total{
      .work = cost, .own_work = cost, .unshared_work = cost, .expands = !node.inputs.empty()};
  total.follows_call = is_call_of_several(node);
  // A check is made once, however often its value is computed.
  const auto end = node.op == Op::check ? node.inputs.begin() + 1 : node.inputs.end();
  for (auto input = node.inputs.begin(); input != end; ++input) {
    if (std::find(node.inputs.begin(), input, *input) != input) continue;
    const Estimate& below = estimates_[*input];
    const bool is_broadcast = (op_class == graph::OpClass::elementwise || node.op == Op::strided) &&
                              count_long_axes(graph_[*input]) < count_long_axes(node);
    total.work += below.work;
    total.own_work += below.own_work;
    total.unshared_work += is_broadcast ? 0 : below.unshared_work;
    total.traffic += is_broadcast ? 0 : below.traffic;
    total.has_reduction |= below.has_reduction;
    total.follows_call |= below.follows_call;
    total.expands &= below.expands || is_broadcast;
    total.follows_library |= below.follows_library && !is_broadcast &&
                             (op_class == graph::OpClass::elementwise || node.op == Op::reshape);
  }
  if (is_reduction && can_unroll(graph_, index)) {
    const std::int64_t length = product_of(reduced_extents(graph_, index)).fixed();
    total.work *= length;
    total.own_work *= length;
    total.unshared_work *= length;
    total.traffic *= length;
  } else if (is_reduction) {
    total = {.work = long_reduction,
             .own_work = cached_load,
             .unshared_work = long_reduction,
             .traffic = long_reduction};
  }
  total.has_reduction |= is_reduction;
  for (std::int64_t* each : {&total.work, &total.own_work, &total.unshared_work, &total.traffic})
    *each = std::min(*each, most_work);
  return total;
}

bool CostModel::pays_to_store(int index, const Demand& demand) const {
  const Estimate& each = estimates_[index];
  const Node& node = graph_[index];
  // If anything is stored, it should be the narrower input.
  if (node.op == Op::cast && graph::is_half(graph_[node.inputs[0]].dtype) &&
      size_of(node.dtype) > 2 && graph::is_floating(node.dtype))
    return false;
  // A second kernel that picks a few elements finds the reductions below them in memory.
  if (each.has_reduction && demand.is_gathered &&
      each.own_work <= max_code_growth / demand.places &&
      demand.evaluations - node.count <= node.count / sparse_share) {
    return false;
  }
  // So does a cheap formula of a row's statistics, such as `x - max(x)`, if it reads no more bytes
  // than storing it would write.
  const bool is_light =
      each.has_reduction && demand.kernels > 1 && each.traffic <= access_cost(node);
  const std::int64_t work = is_light ? each.own_work : each.work;
  if ((demand.places - 1) * (demand.is_in_stacks ? each.unshared_work : work) > max_code_growth)
    return true;
  if (demand.places == 1 && each.work <= hidden_work) return false;

  const std::int64_t again =
      demand.kernels > 1 ? work + each.traffic - cached_load : work - cached_load;
  const Size overlap = max(demand.distinct_evaluations - node.count, 0);
  const Size repeats = demand.evaluations - demand.distinct_evaluations;
  // On a GPU a map shares a broadcast value among a vector's lanes, or among several rows.
  const std::int64_t sharers = target_.family == Family::gpu && demand.is_in_maps ? 4 : 1;
  const Size recomputing =
      saturated_product(overlap, std::max<std::int64_t>(again, 0)) +
      saturated_product(repeats, std::max<std::int64_t>((each.work / sharers) - hidden_work, 0));

  const std::int64_t accesses = demand.kernels + (demand.has_writer ? 0 : 1);
  Size storing = saturated_product(
      node.count, accesses * access_cost(node) * (each.expands ? expansion_penalty : 1));
  // Only a value that is broadcast can be so small that its launch counts. For others it is left
  // out, so that small and large tensors get the same kernels.
  if (repeats >= node.count) storing += launch_cost(target_);
  return recomputing > storing;
}

// A CPU's driver inlines a whole vector routine for each function. A GPU's inlines one for each
// lane, and the costly ones, such as sin and pow, with long paths for rare arguments: NVIDIA's
// takes 100 ms over each of those, and 15 ms over a tanh.
std::int64_t CostModel::code_size(Op op) const {
  const std::int64_t cost = info(op).cost;
  if (target_.family == Family::cpu) return cost >= info(Op::exp).cost ? 4 * cost : cost;
  if (cost >= info(Op::sin).cost) return 8 * cost;
  return cost >= info(Op::divide).cost ? 2 * cost : cost;
}

std::int64_t CostModel::max_code_size() const {
  return target_.family == Family::cpu ? 2048 : 4096;
}

// The caller inlines it up to 32 times. On a CPU, a function of one element costs as much as one of
// a vector, and is better left to a kernel of its own.
std::int64_t CostModel::max_code_size(const graph::Fusing& caller) const {
  if (target_.family == Family::gpu) return 400;
  return caller.is_product || caller.walks_rows ? 384 : code_size(Op::exp) - 1;
}

bool CostModel::pays_to_fuse_load(int index, const graph::Fusing& caller, Size uses) const {
  const Estimate& each = estimates_[index];
  const Node& node = graph_[index];
  // What follows another library operation costs nothing in that one's epilogue.
  if (each.has_reduction || each.follows_library) return false;
  const bool takes_single_elements =
      caller.is_product || (target_.family == Family::cpu && !caller.walks_rows);
  // Scans and sorts load each element about twice.
  if (each.work > (takes_single_elements ? info(Op::exp).cost : 4 * access_cost(node)))
    return false;
  if (!caller.is_product) return true;
  // Loading single elements slows a product by about an eighth.
  // Tensor cores copy their operands straight from memory, and only a skinny product does without.
  return (!caller.may_take_tensor_cores || uses <= 4) &&
         saturated_product(node.count, uses) / 8 <=
             saturated_product(node.count, 2 * access_cost(node)) + launch_cost(target_);
}

bool CostModel::pays_to_reduce_early(int index, Size columns) const {
  // The kernels' counters may run past the end of a row by several times its length.
  constexpr std::int64_t most_columns = std::int64_t{1} << 28;
  return outweighs_launch(graph_[index], target_) && columns > max_unrolled_length &&
         columns <= most_columns;
}

bool outweighs_launch(const Node& node, const Target& target) {
  return node.count >= launch_cost(target) / (2 * access_cost(node));
}

bool can_unroll(const Graph& graph, int index) {
  return combiner(graph[index].op) != Op::custom && !graph::is_complex(graph[index].dtype) &&
         product_of(reduced_extents(graph, index)) <= max_unrolled_length;
}

}  // namespace clade::compiler
