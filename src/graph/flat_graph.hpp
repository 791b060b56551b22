#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "graph/node.hpp"

namespace clade::graph {

/// The nodes that some outputs need, each after its inputs. Evaluated nodes are its leaves.
///
/// It is refilled for every evaluation and keeps its memory, so a warm walk allocates nothing.
class FlatGraph {
 public:
  struct Entry {
    Node* node = nullptr;
    bool is_output = false;
    /// Whether something outside this graph refers to the node.
    bool is_held = false;
    std::size_t first_input = 0;
    long references = 0;
    const NodePtr* owner = nullptr;
  };

  /// Walks the graph below `outputs`. The caller holds their stream's lock.
  void assign(std::span<const NodePtr> outputs);

  [[nodiscard]] int size() const noexcept { return static_cast<int>(entries_.size()); }
  [[nodiscard]] const Entry& entry(int index) const noexcept { return entries_[index]; }
  [[nodiscard]] Node& node(int index) const noexcept { return *entries_[index].node; }
  [[nodiscard]] bool is_evaluated(int index) const noexcept { return !!node(index).storage(); }
  /// The positions of a node's inputs.
  [[nodiscard]] std::span<const int> inputs(int index) const noexcept {
    return std::span(inputs_).subspan(entries_[index].first_input, node(index).inputs().size());
  }

  /// Asks for one more node's result to be kept.
  void add_output(int index) noexcept { entries_[index].is_output = true; }

  /// Describes all that a plan depends on: everything but the data, constants and seeds.
  void write_key(std::vector<std::int64_t>& key) const;

 private:
  struct Visit {
    const NodePtr* owner;
    std::size_t next_input;
  };

  void append(const NodePtr& owner, std::uint64_t walk);

  std::vector<Entry> entries_;
  std::vector<int> inputs_;
  std::vector<Visit> stack_;
};

}  // namespace clade::graph
