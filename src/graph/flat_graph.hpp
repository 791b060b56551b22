#pragma once

#include <cstdint>
#include <list>
#include <span>
#include <vector>

#include "graph/node.hpp"

namespace clade::graph {

/// All that a plan needs to know of a graph.
struct Description {
  /// Its structure: everything but the data, the sizes and the scalars.
  std::vector<std::int64_t> key;
  /// Its extents and offsets.
  std::vector<std::int64_t> sizes;
  /// For each node, its constant or seed.
  std::vector<std::uint64_t> scalars;
};

/// Whether an extent is one of the graph's sizes. Extents of 0 and 1 are part of its structure.
[[nodiscard]] inline bool is_variable(std::int64_t extent) noexcept { return extent > 1; }
/// Whether the start of a view's or a slice update's map is one of the graph's sizes. It is part of
/// the structure instead where the map takes the whole axis unchanged.
[[nodiscard]] bool has_variable_start(const Node& node, std::size_t axis);
/// Adds the part of a node's attribute that is structure, and the user's function.
void write_attribute_key(const Node& node, std::vector<std::int64_t>& key);

/// The nodes that some roots need, each after its inputs. Evaluated nodes are its leaves. A library
/// operation with several results is followed by all of them.
///
/// It is refilled for every evaluation and keeps its memory, so a warm walk allocates nothing.
class FlatGraph {
 public:
  struct Entry {
    Node* node = nullptr;
    const NodePtr* owner = nullptr;
    bool is_output = false;
    /// Whether anything but this graph and the list of roots refers to the node.
    bool is_held = false;
    /// Whether its memory may be overwritten.
    bool is_donated = false;
    int first_input = 0;
    int input_count = 0;
    /// Once the walk has ended, the number of references from outside the graph.
    long references = 0;
  };

  /// Clears the graph on destruction, which releases the result nodes that the walk has added.
  class Scope {
   public:
    explicit Scope(FlatGraph& graph) : graph_(graph) {}
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() { graph_.clear(); }

   private:
    FlatGraph& graph_;
  };

  /// Walks the graph below `roots`, which become outputs. The caller holds their stream's lock.
  void assign(std::span<const NodePtr> roots);

  [[nodiscard]] int size() const noexcept { return static_cast<int>(entries_.size()); }
  [[nodiscard]] const Entry& entry(int index) const noexcept { return entries_[index]; }
  [[nodiscard]] Entry& entry(int index) noexcept { return entries_[index]; }
  [[nodiscard]] Node& node(int index) const noexcept { return *entries_[index].node; }
  [[nodiscard]] bool is_evaluated(int index) const noexcept { return !!node(index).storage(); }
  /// The positions of a node's inputs.
  [[nodiscard]] std::span<const int> inputs(int index) const noexcept {
    return std::span(inputs_).subspan(entries_[index].first_input, entries_[index].input_count);
  }

  /// The positions of a composite's arguments. It is empty if an evaluation has taken one of them
  /// out of the graph.
  [[nodiscard]] std::vector<int> arguments(int index) const;

  void describe(Description& description) const;

 private:
  struct Visit {
    const NodePtr* owner;
    std::size_t next_input;
  };

  void clear() noexcept;
  void append(const NodePtr& owner, std::uint64_t walk);
  void append_results(const NodePtr& call, std::uint64_t walk);

  std::vector<Entry> entries_;
  std::vector<int> inputs_;
  std::vector<Visit> stack_;
  std::list<NodePtr> results_;
};

}  // namespace clade::graph
