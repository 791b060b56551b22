#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace clade::detail {
class GraphNode;
}  // namespace clade::detail

namespace clade::graph {

using NodePtr = std::shared_ptr<detail::GraphNode>;

/// A node's inputs. Up to three take no allocation, and a braced list of them moves what it can.
class Inputs {
 public:
  using value_type = NodePtr;

  Inputs() = default;
  template <std::convertible_to<NodePtr>... Nodes>
    requires(sizeof...(Nodes) >= 1 && sizeof...(Nodes) <= 3)
  Inputs(Nodes&&... nodes) noexcept
      : few_{std::forward<Nodes>(nodes)...}, size_(sizeof...(Nodes)) {}
  Inputs(std::vector<NodePtr> nodes) : size_(nodes.size()) {
    if (size_ > few_.size()) {
      many_ = std::make_unique<std::vector<NodePtr>>(std::move(nodes));
    } else {
      std::move(nodes.begin(), nodes.end(), few_.begin());
    }
  }
  Inputs(Inputs&& other) noexcept
      : few_(std::move(other.few_)),
        many_(std::move(other.many_)),
        size_(std::exchange(other.size_, 0)) {}
  Inputs& operator=(Inputs&&) = delete;
  ~Inputs() = default;

  [[nodiscard]] static Inputs copy(std::span<const NodePtr> nodes) {
    Inputs inputs;
    if (nodes.size() > inputs.few_.size()) return std::vector(nodes.begin(), nodes.end());
    inputs.size_ = nodes.size();
    std::ranges::copy(nodes, inputs.few_.begin());
    return inputs;
  }

  [[nodiscard]] std::size_t size() const noexcept { return size_; }
  [[nodiscard]] bool empty() const noexcept { return size_ == 0; }
  [[nodiscard]] NodePtr* begin() noexcept { return many_ ? many_->data() : few_.data(); }
  [[nodiscard]] NodePtr* end() noexcept { return begin() + size_; }
  [[nodiscard]] const NodePtr* begin() const noexcept {
    return many_ ? many_->data() : few_.data();
  }
  [[nodiscard]] const NodePtr* end() const noexcept { return begin() + size_; }
  [[nodiscard]] const NodePtr& operator[](std::size_t i) const noexcept { return begin()[i]; }
  [[nodiscard]] const NodePtr& front() const noexcept { return *begin(); }
  [[nodiscard]] const NodePtr& back() const noexcept { return end()[-1]; }

  void clear() noexcept {
    for (NodePtr& node : *this) node.reset();
    many_.reset();
    size_ = 0;
  }

 private:
  std::array<NodePtr, 3> few_;
  std::unique_ptr<std::vector<NodePtr>> many_;
  std::size_t size_ = 0;
};

}  // namespace clade::graph
