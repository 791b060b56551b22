#include "graph/flat_graph.hpp"

#include <clade/base/error.hpp>

#include <atomic>

#include "graph/build.hpp"

namespace clade::graph {
namespace {

struct AttributeKey {
  const Node& node;
  std::vector<std::int64_t>& key;

  void operator()(std::monostate /*nothing*/) const {}
  void operator()(Bits /*argument*/) const {}
  void operator()(const Complaint& /*message*/) const {}
  void operator()(const RandomSource& source) const { key.push_back(source.sequence); }
  void operator()(ReducedAxes axes) const { key.push_back(static_cast<std::int64_t>(axes.mask)); }
  void operator()(IndexedAxis indexed) const {
    key.push_back(static_cast<std::int64_t>(indexed.axis));
    key.push_back(static_cast<std::int64_t>(indexed.scattering));
  }
  void operator()(Windows windows) const {
    key.insert(key.end(), {static_cast<std::int64_t>(windows.axis), windows.step});
  }
  void operator()(ResultNumber result) const { key.push_back(result.number); }
  void operator()(Identity identity) const { key.push_back(identity.is_opaque ? -1 : -2); }
  void operator()(const Call& call) const {
    write_text_key(call.operation->name(), key);
    key.push_back(std::ssize(call.results));
    call.operation->write_key(key);
  }
  void operator()(const Composite& composite) const {
    key.insert(key.end(),
               {static_cast<std::int64_t>(composite.kind), static_cast<std::int64_t>(composite.op),
                static_cast<std::int64_t>(composite.axes.mask)});
  }
  void operator()(const AxisMaps& maps) const {
    for (std::size_t axis = 0; axis < maps.size(); ++axis) {
      key.push_back((2 * maps[axis].from) + (has_variable_start(node, axis) ? 1 : 0));
      key.push_back(maps[axis].step);
    }
  }
};

}  // namespace

bool has_variable_start(const Node& node, std::size_t axis) {
  const AxisMap& map = node.attribute<AxisMaps>()[axis];
  return map.start != 0 ||
         (map.step != 0 && node.inputs().back()->shape()[axis] != node.shape()[map.from]);
}

void write_attribute_key(const Node& node, std::vector<std::int64_t>& key) {
  std::visit(AttributeKey{node, key}, node.attribute());
  if (const UserFunction* function = node.function().get()) function->write_key(key);
}

void FlatGraph::assign(std::span<const NodePtr> roots) {
  static std::atomic<std::uint64_t> walks{0};
  const std::uint64_t walk = ++walks;
  clear();
  for (const NodePtr& root : roots) {
    if (root->marks().walk != walk) stack_.push_back({&root, 0});
    while (!stack_.empty()) {
      Visit& visit = stack_.back();
      const Inputs& inputs = (*visit.owner)->inputs();
      if (visit.next_input == inputs.size()) {
        // A result has been appended with its call.
        if ((*visit.owner)->marks().walk != walk) append(*visit.owner, walk);
        stack_.pop_back();
      } else if (const NodePtr& input = inputs[visit.next_input++]; input->marks().walk != walk) {
        stack_.push_back({&input, 0});
      }
    }
    Entry& entry = entries_[root->marks().index];
    entry.is_output = !root->storage();
    --entry.references;
  }
  for (Entry& entry : entries_) entry.is_held = entry.references > 0;
}

void FlatGraph::clear() noexcept {
  entries_.clear();
  inputs_.clear();
  stack_.clear();
  results_.clear();
}

void FlatGraph::append(const NodePtr& owner, std::uint64_t walk) {
  Node& node = *owner;
  if (node.is_lost()) {
    throw Error("eval: an evaluation has failed after it had overwritten a tensor that this needs");
  }
  node.marks().walk = walk;
  node.marks().index = size();
  entries_.push_back({.node = &node,
                      .owner = &owner,
                      .first_input = static_cast<int>(inputs_.size()),
                      .input_count = static_cast<int>(node.inputs().size()),
                      .references = owner.use_count()});
  for (const NodePtr& input : node.inputs()) {
    inputs_.push_back(input->marks().index);
    --entries_[inputs_.back()].references;
  }
  if (node.op() == Op::library && !node.storage()) append_results(owner, walk);
}

// The operation writes all its results, so one that is freed or evaluated gets a placeholder.
void FlatGraph::append_results(const NodePtr& call, std::uint64_t walk) {
  const int index = call->marks().index;
  for (const Call::Result& result : call->attribute<Call>().results) {
    NodePtr node = result.node.lock();
    if (!node || node->storage()) {
      node = result_node(call, result);
      ++entries_[index].references;
    }
    append(results_.emplace_back(std::move(node)), walk);
    --entries_.back().references;
  }
}

std::vector<int> FlatGraph::arguments(int index) const {
  std::vector<int> positions;
  for (const std::weak_ptr<Node>& weak : node(index).attribute<Composite>().arguments) {
    const NodePtr argument = weak.lock();
    if (!argument || argument->marks().walk != node(index).marks().walk ||
        argument->marks().index > index) {
      return {};
    }
    positions.push_back(argument->marks().index);
  }
  return positions;
}

namespace {

void add_extents(const Shape& shape, Description& description) {
  for (const std::int64_t extent : shape) {
    description.key.push_back(is_variable(extent) ? 2 : extent);
    if (is_variable(extent)) description.sizes.push_back(extent);
  }
}

void add_list(const std::vector<int>& list, std::vector<std::int64_t>& key) {
  key.push_back(std::ssize(list));
  key.insert(key.end(), list.begin(), list.end());
}

void add_starts(const Node& node, std::vector<std::int64_t>& sizes) {
  const auto& maps = node.attribute<AxisMaps>();
  for (std::size_t axis = 0; axis < maps.size(); ++axis) {
    if (has_variable_start(node, axis)) sizes.push_back(maps[axis].start);
  }
}

}  // namespace

void FlatGraph::describe(Description& description) const {
  auto& [key, sizes, scalars] = description;
  key.clear();
  sizes.clear();
  scalars.resize(entries_.size());
  for (int index = 0; index < size(); ++index) {
    const Entry& current = entries_[index];
    const Node& node = *current.node;
    const Storage* storage = node.storage().get();
    const Op op = storage != nullptr ? Op::data : node.op();
    key.push_back(static_cast<std::int64_t>(
        static_cast<std::uint64_t>(op) | static_cast<std::uint64_t>(node.dtype()) << 8U |
        static_cast<std::uint64_t>(current.is_output) << 16U |
        static_cast<std::uint64_t>(current.is_donated) << 17U |
        static_cast<std::uint64_t>(storage != nullptr && storage->padded()) << 18U |
        static_cast<std::uint64_t>(op == Op::result && current.is_held) << 19U |
        node.shape().rank() << 24U | static_cast<std::uint64_t>(current.input_count) << 32U));
    add_extents(node.shape(), description);
    if (storage != nullptr) continue;
    for (const int operand : inputs(index)) key.push_back(operand);
    if (op == Op::constant || op == Op::random_bits) scalars[index] = node.bits();
    if (node.attribute().index() != 0 || node.function()) write_attribute_key(node, key);
    if (has_maps(op)) add_starts(node, sizes);
    if (op == Op::composite) add_list(arguments(index), key);
  }
}

}  // namespace clade::graph
