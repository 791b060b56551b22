#pragma once

#include <clade/base/dtype.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <tuple>
#include <vector>

#include "compiler/index_form.hpp"
#include "graph/node.hpp"

namespace clade::compiler {

/// An instruction's position in its kernel. The variables of a kernel's index forms are these too.
using ValueId = int;

enum class Kind : std::uint8_t {
  // Only while a kernel is being built.
  pending,  ///< Asked for, and not lowered yet.
  alias,    ///< The same as its operand.
  // Values of the kernel's index type.
  axis,      ///< A coordinate of the domain, below `bound`.
  index,     ///< `form`.
  quotient,  ///< The operand, which is never negative, divided by `bound`.
  modulo,    ///< The remainder of that division.
  clamp,     ///< An integer operand, forced into `[0, bound)`.
  // Values of `dtype`.
  within,     ///< Whether an index lies in `[0, bound)`.
  scalar,     ///< The constant of node `source`.
  load,       ///< The element of buffer `source` at an index.
  random,     ///< The word at an index of sequence `bound`, under the seed of node `source`.
  result,     ///< Part `bound` of the library operation's result at a row-major position.
  operation,  ///< `op` of the operands. Of a user's function, it is result number `bound`.
  branch,     ///< `where`, with a first choice that is seldom taken and worth skipping.
  reduce,     ///< `op` over the reduced axes. It carries one value or two, one for each operand.
  second,     ///< The second value that a reduction carries.
};

struct Instruction {
  using Identity = std::tuple<Kind, DType, graph::Op, std::vector<ValueId>, IndexForm::Identity,
                              std::pair<int, std::int64_t>, int, const graph::UserFunction*>;

  Kind kind = Kind::pending;
  DType dtype = DType::i64;
  graph::Op op = graph::Op::data;
  std::vector<ValueId> operands{};
  IndexForm form{};
  Size bound{};
  int source = -1;
  std::shared_ptr<const graph::UserFunction> function{};
  /// For values of the index type.
  Interval range{};
  /// For an axis: whether it belongs to the reduced domain.
  bool reduced = false;

  [[nodiscard]] bool is_index() const noexcept { return kind >= Kind::axis && kind <= Kind::clamp; }
  /// For a reduction: whether its second value is a position in the row.
  [[nodiscard]] bool seeks_position() const noexcept {
    return op == graph::Op::argmin || op == graph::Op::argmax;
  }
  /// For a reduction: whether it is a maximum whose second value is `sum(exp(x - max(x)))`.
  [[nodiscard]] bool carries_exponentials() const noexcept {
    return op == graph::Op::max && operands.size() == 2;
  }
  /// The operands, and the variables of an index.
  [[nodiscard]] std::vector<ValueId> dependencies() const;
  /// Equal for values other than axes that are equal at every size.
  [[nodiscard]] Identity identity() const;
};

/// A node's memory as a kernel sees it. A complex node is twice as many reals.
struct BufferUse {
  int node = 0;
  DType dtype = DType::f32;
  Size element_count{};
  bool padded = true;
  bool is_complex = false;
  bool written = false;
  /// It is not the node's memory, but that in which the node, a check, reports a failure.
  bool takes_report = false;
  /// The node whose memory it takes over, and overwrites; or -1.
  int reuses = -1;
};

enum class Effect : std::uint8_t {
  write,
  add,          ///< Atomically.
  add_to_pair,  ///< The same, to a float and its rounding error, which lies after it.
  multiply,     ///< Atomically, as are the next three.
  divide,
  min,
  max,
  put,     ///< Writes where other work-items may write the same.
  yield,   ///< Is what a prologue gives for the address, or its next part. It has no buffer.
  report,  ///< Fails a check if `condition` holds. The address only tells which element it is.
};

struct Store {
  int buffer = 0;
  ValueId address = 0;
  ValueId value = 0;
  Effect effect = Effect::write;
  ValueId condition = -1;

  [[nodiscard]] bool accumulates() const noexcept {
    return effect >= Effect::add && effect <= Effect::max;
  }
  [[nodiscard]] bool scatters() const noexcept { return accumulates() || effect == Effect::put; }
};

/// An input of a library operation: a step for each of its axes through the memory of `node`.
struct StridedOperand {
  int node = 0;
  Size offset;
  Extents strides;
  /// If not -1, the node has no memory, and this prologue computes its elements.
  int prologue = -1;
};

/// A library operation, or none.
struct LibraryCall {
  int node = -1;
  std::vector<StridedOperand> operands;
  /// The nodes that it gives. With an epilogue, that takes them instead.
  std::vector<int> results;
  /// If the epilogue takes only a slice of the second axis: that slice. Its positions skip the
  /// rest.
  std::optional<Interval> slice{};

  explicit operator bool() const noexcept { return node >= 0; }
  /// The shape of what the epilogue takes of a result.
  [[nodiscard]] Extents taken_of(Extents shape) const {
    if (slice) shape[1] = slice->high - slice->low + 1;
    return shape;
  }
};

/// A fused kernel, before any choice of how to run it.
///
/// Its domain is the outer axes, whose points are called rows, times the reduced axes. Every
/// reduction in it runs over all of the reduced axes, and may use the results of earlier ones.
struct FusedKernel {
  std::vector<Instruction> values;  ///< Each comes after its dependencies.
  std::vector<ValueId> outer_axes;
  std::vector<ValueId> reduced_axes;
  std::vector<BufferUse> buffers;
  std::vector<Store> stores;
  /// i32, or i64 where an index may need it.
  DType index_dtype = DType::i32;
  /// The values and stores, if there are any, are its epilogue. For one that reduces, see
  /// partial_results.hpp.
  LibraryCall call;
  /// The maps that are fused into its loads.
  std::vector<FusedKernel> prologues;
  /// For an epilogue or a prologue: how many adjacent elements make a row along which vectors may
  /// lie, or which is reduced in segments. It is 0 for any other kernel.
  Size columns;
  bool follows_product = false;
  bool follows_complex = false;
  /// For the scores of attention: the indices of the batch, the row and the key, which it is given
  /// in place of a position. No axis serves two of them.
  std::vector<ValueId> coordinates;
  /// Whether it writes the base of an update or a scatter, which the next kernel then changes.
  bool copies_base = false;
  /// Whether it runs in the same launch as the kernel before it; see fusion/sharing.hpp.
  bool shares_launch = false;
  /// How many rows of the formula each of its own stands for; see tiling.hpp.
  std::int64_t jammed_rows = 1;

  [[nodiscard]] const Instruction& operator[](ValueId id) const { return values[id]; }
  [[nodiscard]] ValueId size() const { return static_cast<ValueId>(values.size()); }
  [[nodiscard]] bool is_device_function() const noexcept { return !columns.is_always(0); }
  /// For a device function: the index that it is given.
  [[nodiscard]] ValueId position() const;
  /// The first value of kind `result`, or `size()`.
  [[nodiscard]] ValueId result() const;
  /// The product of the axes' extents.
  [[nodiscard]] Size count(const std::vector<ValueId>& axes) const;
  /// The size of the domain.
  [[nodiscard]] Size points() const;
  /// The sum of its operations' costs.
  [[nodiscard]] int cost() const;
  /// The nodes whose memory it reads, also for its library operation, and those that it writes.
  [[nodiscard]] std::vector<int> nodes_read() const;
  [[nodiscard]] std::vector<int> nodes_written() const;
  /// Whether a store is made at several places in a row.
  [[nodiscard]] bool is_per_element(const Store& store) const;
  /// Whether another of its buffers is the same memory.
  [[nodiscard]] bool is_aliased(const BufferUse& buffer) const;
};

/// The product of the extents of `axes`, which are among `values`.
[[nodiscard]] Size count_points(const std::vector<Instruction>& values,
                                const std::vector<ValueId>& axes);

}  // namespace clade::compiler
