#include "graph/node.hpp"

#include <clade/base/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <utility>

#include "graph/magnitude.hpp"

namespace clade::graph {
namespace {

// Leaves room to count bytes, and to add indices, in 63 bits.
constexpr std::int64_t max_element_count = std::int64_t{1} << 56;

std::atomic<std::uint64_t> stored_bytes{0};

}  // namespace

std::uint64_t storage_clock() noexcept { return stored_bytes.load(std::memory_order_relaxed); }

std::int64_t checked_element_count(const Shape& shape) {
  if (shape.rank() > max_rank) {
    throw ShapeError(
        fmt::format("a tensor has at most {} axes, but got {}", max_rank, shape.rank()));
  }
  const std::int64_t count = shape.element_count();
  if (count > max_element_count) {
    throw ShapeError(fmt::format("shape {} has more than 2^56 elements", to_string(shape)));
  }
  return count;
}

}  // namespace clade::graph

namespace clade::detail {
namespace {

constexpr std::uint64_t never = UINT64_MAX;

}  // namespace

void UserFunction::write_key(std::vector<std::int64_t>& key) const {
  key.push_back(std::ssize(parameters));
  for (const std::string& parameter : parameters) graph::write_text_key(parameter, key);
  graph::write_text_key(body, key);
}

GraphNode::GraphNode(graph::Op op, DType dtype, Shape shape, std::vector<graph::NodePtr> inputs,
                     graph::Attribute attribute, std::shared_ptr<const UserFunction> function)
    : op_(op),
      dtype_(dtype),
      shape_(std::move(shape)),
      element_count_(graph::checked_element_count(shape_)),
      attribute_(std::move(attribute)),
      function_(std::move(function)),
      inputs_(std::move(inputs)) {
  assert(info(op).arity < 0 || info(op).arity == std::ssize(inputs_));
  max_magnitude_ = graph::bound_magnitude(*this);
  constexpr std::size_t max_pinned_bytes = SIZE_MAX / 2;
  std::uint32_t depth = 0;
  std::size_t pinned = 0;
  std::uint64_t newest = 0;
  std::uint64_t oldest = never;
  std::uint64_t newest_in_oldest = 0;
  for (const graph::NodePtr& input : inputs_) {
    depth = std::max(depth, input->depth() + 1);
    pinned = std::min(pinned + input->pinned_bytes(), max_pinned_bytes);
    newest = std::max(newest, input->newest_data());
    if (input->oldest_operation() < oldest) {
      oldest = input->oldest_operation();
      newest_in_oldest = input->newest_data();
    }
  }
  correct_depth(depth);
  correct_pinned_bytes(pinned);
  takes_in_late_data_ = newest > std::max(oldest, newest_in_oldest);
  // A view stands for its data, and begins no formula.
  if (newest != 0 && !is_view(op)) oldest = std::min(oldest, graph::storage_clock());
  newest_data_.store(newest, std::memory_order_relaxed);
  oldest_operation_.store(oldest, std::memory_order_relaxed);
}

GraphNode::~GraphNode() { release_inputs(); }

std::uint64_t GraphNode::bits() const {
  return op_ == graph::Op::constant ? attribute<graph::Bits>().value
                                    : attribute<graph::RandomSource>().seed.value;
}

void GraphNode::keep(std::shared_ptr<graph::Storage> storage) {
  storage_ = std::move(storage);
  correct_depth(0);
  correct_pinned_bytes(byte_count());
  newest_data_.store(graph::stored_bytes += byte_count() + 1, std::memory_order_relaxed);
  oldest_operation_.store(never, std::memory_order_relaxed);
  release_inputs();
}

// A destructor that runs inside another's hands its inputs to the outermost one, so that a graph
// of any depth is freed in constant stack.
void GraphNode::release_inputs() noexcept {
  thread_local std::vector<graph::NodePtr>* dying = nullptr;
  std::vector<graph::NodePtr> inputs = std::exchange(inputs_, {});
  if (dying != nullptr) {
    std::ranges::move(inputs, std::back_inserter(*dying));
    return;
  }
  dying = &inputs;
  while (!inputs.empty()) {
    const graph::NodePtr last = std::move(inputs.back());
    inputs.pop_back();
  }
  dying = nullptr;
}

}  // namespace clade::detail
