#include "graph/node.hpp"

#include <clade/base/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

#include "graph/magnitude.hpp"
#include "graph/promotion.hpp"
#include "graph/tape.hpp"

namespace clade::graph {
namespace {

// With this limit, byte counts and sums of indices fit in 63 bits.
constexpr std::int64_t max_element_count = std::int64_t{1} << 56;

std::atomic<std::uint64_t> stored_bytes{0};
std::atomic<std::size_t> bytes_in_use{0};

}  // namespace

std::size_t live_bytes() noexcept { return bytes_in_use.load(std::memory_order_relaxed); }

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

GraphNode::GraphNode(graph::Op op, DType dtype, const Shape& shape, graph::Inputs&& inputs)
    : op_(op),
      dtype_(dtype),
      shape_(shape),
      element_count_(graph::checked_element_count(shape)),
      inputs_(std::move(inputs)) {
  estimate();
}

GraphNode::GraphNode(graph::Op op, DType dtype, const Shape& shape, graph::Inputs&& inputs,
                     graph::Attribute&& attribute, std::shared_ptr<const UserFunction>&& function)
    : op_(op),
      dtype_(dtype),
      shape_(shape),
      element_count_(graph::checked_element_count(shape)),
      attribute_(std::move(attribute)),
      function_(std::move(function)),
      inputs_(std::move(inputs)) {
  estimate();
}

void GraphNode::estimate() {
  assert(info(op_).arity < 0 || info(op_).arity == std::ssize(inputs_));
  scope_ = graph::DerivativeScope::current();
  max_magnitude_ = graph::is_floating(dtype_) ? INFINITY : graph::bound_magnitude(*this);
  const std::size_t max_pinned_bytes = graph::live_bytes();
  std::uint32_t depth = 0;
  std::size_t pinned = 0;
  std::uint64_t newest = 0;
  std::uint64_t oldest = never;
  std::uint64_t newest_in_oldest = 0;
  for (const graph::NodePtr& input : inputs_) {
    depth = std::max(depth, input->depth() + own_depth());
    pinned = std::min(pinned + input->pinned_bytes(), max_pinned_bytes);
    newest = std::max(newest, input->newest_data());
    if (input->borrows()) borrows_.store(true, std::memory_order_relaxed);
    if (input->oldest_operation() < oldest) {
      oldest = input->oldest_operation();
      newest_in_oldest = input->newest_data();
    }
  }
  correct_depth(depth);
  correct_pinned_bytes(pinned);
  takes_in_late_data_ = newest > std::max(oldest, newest_in_oldest);
  // A view counts as its data, and not as an operation on it.
  if (newest != 0 && !is_view(op_)) oldest = std::min(oldest, graph::storage_clock());
  newest_data_.store(newest, std::memory_order_relaxed);
  oldest_operation_.store(oldest, std::memory_order_relaxed);
}

GraphNode::~GraphNode() {
  if (storage_) graph::bytes_in_use.fetch_sub(byte_count(), std::memory_order_relaxed);
  release_inputs();
}

void GraphNode::lose() noexcept {
  graph::bytes_in_use.fetch_sub(byte_count(), std::memory_order_relaxed);
  storage_.reset();
  is_lost_ = true;
}

std::uint64_t GraphNode::bits() const {
  return op_ == graph::Op::constant ? attribute<graph::Bits>().value
                                    : attribute<graph::RandomSource>().seed.value;
}

void GraphNode::keep(std::shared_ptr<graph::Storage> storage) {
  if (!storage_) graph::bytes_in_use.fetch_add(byte_count(), std::memory_order_relaxed);
  storage_ = std::move(storage);
  borrows_.store(storage_->is_borrowed(), std::memory_order_relaxed);
  correct_depth(0);
  correct_pinned_bytes(byte_count());
  newest_data_.store(graph::stored_bytes += byte_count() + 1, std::memory_order_relaxed);
  oldest_operation_.store(never, std::memory_order_relaxed);
  release_inputs();
}

// Destructors nest only up to a limit. Deeper ones hand their inputs to the outermost, so that a
// graph of any depth is freed in a small stack.
void GraphNode::release_inputs() noexcept {
  constexpr int most_nested = 32;
  struct Release {
    int nesting = 0;
    std::vector<graph::NodePtr> postponed;
  };
  thread_local constinit Release* current = nullptr;
  if (inputs_.empty()) return;
  if (Release* const release = current) {
    if (release->nesting == most_nested)
      std::ranges::move(inputs_, std::back_inserter(release->postponed));
    ++release->nesting;
    inputs_.clear();
    --release->nesting;
    return;
  }
  Release outermost;
  current = &outermost;
  inputs_.clear();
  while (!outermost.postponed.empty()) {
    const graph::NodePtr last = std::move(outermost.postponed.back());
    outermost.postponed.pop_back();
  }
  current = nullptr;
}

}  // namespace clade::detail
