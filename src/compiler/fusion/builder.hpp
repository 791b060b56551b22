#pragma once

#include <cstdint>
#include <deque>
#include <set>
#include <vector>

#include "compiler/fusion/lower.hpp"
#include "compiler/fusion/stacks.hpp"

namespace clade::compiler {

/// A place at which a kernel needs a node, and the value that will hold it.
struct Use {
  int kernel = 0;
  Coordinates at;
  ValueId slot = 0;
};

struct OpenKernel {
  explicit OpenKernel(const Extents& shape) : ir(shape) {}

  IrBuilder ir;
  std::vector<Store> stores;
  /// The nodes that it reads or writes, and those that it would read if they were materialised. The
  /// buffer for a check's report is listed as `~node`.
  std::set<int> buffers;
  std::int64_t code_size = 0;
  /// Those of the user's functions in it.
  std::string_view helpers;
  /// Whether it calls a function of several results.
  bool has_call = false;
  bool scatters = false;
  bool copies_base = false;
  bool writes_stack = false;
  /// Until the end, an operand's `prologue` is an open kernel.
  LibraryCall call;
  /// These are set for an epilogue and a prologue, as in `FusedKernel`.
  Size columns;
  bool follows_product = false;
  bool is_prologue = false;
  std::int64_t max_code_size = 0;
  /// For the scores of attention, as in `FusedKernel`.
  std::vector<ValueId> coordinates;
  /// For a prologue: the library operation whose result it is given, or -1.
  int offered = -1;
};

/// The kernels of a graph while they are being built, and what they have asked for. They will run
/// in the reverse of the order in which they are opened.
class KernelBuilder {
 public:
  explicit KernelBuilder(const Graph& graph) : graph_(graph), uses_(graph.size()) {}

  [[nodiscard]] int size() const noexcept { return static_cast<int>(kernels_.size()); }
  [[nodiscard]] OpenKernel& operator[](int kernel) { return kernels_[kernel]; }
  [[nodiscard]] const OpenKernel& operator[](int kernel) const { return kernels_[kernel]; }

  int open(const Extents& shape);
  /// A place for a node at the kernel's own coordinates, which nothing has asked for.
  [[nodiscard]] Use use_at_root(int kernel, int index);

  /// Notes that a kernel needs a node, and gives the value that will hold it.
  ValueId request(int kernel, int index, Coordinates at);
  [[nodiscard]] Request requests_of(int kernel);
  /// All that has been asked of a node, ordered by kernel. Equal requests come to share a value.
  [[nodiscard]] std::vector<Use> take_uses(int index);

  /// Writes the value in a use's slot to the node's memory, at the use's coordinates.
  void store(int index, const Use& use);
  /// Has a kernel make a check at some coordinates.
  void check(int index, int kernel, const Coordinates& at);

  /// Opens a kernel that only gives a node's elements to a library operation.
  int open_prologue(int index, Size columns, int offered = -1);
  /// The same for the scores of attention.
  int open_scores(int index, int offered);
  /// If a use asks for the library result that its prologue is offered, at the prologue's own
  /// position, this binds the use to that result and gives true.
  bool take_offer(int index, const Use& use);
  /// Fills a use's slot with the library operation's result at a position.
  void take_result(int index, const Use& use, ValueId position);
  /// Tries to make a use cover a node, or a slice of its second axis, by walking its kernel in
  /// another order. It then gives that slice, and the use's coordinates are within it.
  [[nodiscard]] std::optional<Interval> follow_view(int index, Use& use);

  // These write a node whose parts come from its inputs by several kernels.
  void write_scatter(int index);
  void write_update(int index);
  void write_pieces(int index);
  /// This writes all pieces of a stack by one kernel.
  void write_stack(int index, const std::vector<StackPiece>& pieces);

  /// Whether a use stays within a node, and reaches each of its elements from one point of the axes
  /// that it depends on.
  [[nodiscard]] bool covers(int index, const Use& use) const;
  [[nodiscard]] bool is_within(int index, int kernel, const Coordinates& at) const;
  /// Whether a kernel with rows writes anything that differs along them.
  [[nodiscard]] bool stores_elements(int kernel) const;
  /// Whether a kernel has a few built-in reductions, none of whose results it needs along a row.
  [[nodiscard]] bool has_one_pass(int kernel) const;
  /// For a use that covers a node: whether each row of its kernel is some adjacent runs of
  /// `columns` elements of the node.
  [[nodiscard]] bool reduces_whole_rows(int index, const Use& use, Size columns) const;

  /// The kernels in the order in which they run.
  [[nodiscard]] std::vector<FusedKernel> finish() &&;

 private:
  ValueId add_slot(int kernel, int index);
  void copy_base(int index);
  [[nodiscard]] FusedKernel finish_one(const OpenKernel& open) const;

  const Graph& graph_;
  std::vector<std::vector<Use>> uses_;
  std::deque<OpenKernel> kernels_;
};

}  // namespace clade::compiler
