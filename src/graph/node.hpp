#pragma once

#include <clade/base/dtype.hpp>
#include <clade/graph/scalar.hpp>
#include <clade/graph/shape.hpp>

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <variant>
#include <vector>

#include "graph/inputs.hpp"
#include "graph/op.hpp"
#include "graph/operation.hpp"
#include "graph/user_function.hpp"

namespace clade::graph {

using Node = detail::GraphNode;

/// The most axes that a tensor may have: NumPy's limit, and the bits in `ReducedAxes`.
inline constexpr std::size_t max_rank = 64;

/// Memory that holds a node's elements in row-major order. The tensor module derives from it.
class Storage {
 public:
  enum class Kind : std::uint8_t {
    padded,
    unpadded,
    borrowed,  ///< Not padded, and others may write it once an operation has been enqueued.
    on_host,   ///< Kernels get a padded copy.
  };

  explicit Storage(Kind kind) : kind_(kind) {}
  Storage(const Storage&) = delete;
  Storage& operator=(const Storage&) = delete;
  virtual ~Storage() = default;

  /// The bytes past the last element that a kernel may read from padded storage. They let it load
  /// a whole vector at the end of a row without a test.
  static constexpr std::size_t padding = 128;

  [[nodiscard]] bool padded() const noexcept { return kind_ == Kind::padded || is_on_host(); }
  [[nodiscard]] bool is_on_host() const noexcept { return kind_ == Kind::on_host; }
  [[nodiscard]] bool is_borrowed() const noexcept { return kind_ == Kind::borrowed; }
  /// Whether it may be overwritten once no node needs it.
  [[nodiscard]] virtual bool is_reusable() const noexcept = 0;

 private:
  Kind kind_;
};

/// A constant in its register form (see `register_bits`), or a seed. Kernels take it as an
/// argument, so it is no part of a graph's structure.
struct Bits {
  std::uint64_t value = 0;
};

/// `random_bits`: a seed, and which of that seed's independent sequences to draw from.
struct RandomSource {
  Bits seed;
  std::uint32_t sequence = 0;
};

/// Along one axis of the input: `input = start + step * output[from]`.
struct AxisMap {
  std::int64_t from = 0;
  std::int64_t start = 0;
  std::int64_t step = 1;
};

/// `strided` and the paddings have a map for each input axis. `update_slice` has one for each axis
/// of the patch, in the other direction: the patch's element `i` lands at `start + step * i`.
using AxisMaps = std::vector<AxisMap>;

struct ReducedAxes {
  std::uint64_t mask = 0;
  [[nodiscard]] bool contains(std::size_t axis) const noexcept { return (mask >> axis & 1U) != 0; }
};

/// What `scatter` does with an element and an update. With `put`, the updates of one element must
/// be equal.
enum class Scattering : std::uint8_t { add, multiply, divide, min, max, put };

/// The axis along which `gather` and `scatter` index, or `concatenate` joins.
struct IndexedAxis {
  std::size_t axis = 0;
  Scattering scattering = Scattering::add;
};

/// `windows`: along `axis`, `input = step * output[axis] + output[last]`.
struct Windows {
  std::size_t axis = 0;
  std::int64_t step = 1;
};

/// `custom`: which result of the user's function, if that has several.
struct ResultNumber {
  std::int64_t number = 0;
};

/// `reshape`, where it keeps the shape. The rewrite pass looks through one unless it is opaque.
struct Identity {
  bool is_opaque = false;
};

/// `check`: throws the error for an offending value. It is no part of a graph's structure.
using Complaint = std::function<void(const Scalar& culprit)>;

/// `library`. With no `results`, the node is itself the operation's only one. Else it has no
/// elements of its own, and is never evaluated.
struct Call {
  struct Result {
    DType dtype;
    Shape shape;
    std::weak_ptr<Node> node{};
  };

  std::shared_ptr<const Operation> operation;
  std::vector<Result> results{};
};

/// `composite`: a function that stays whole until the rewrite pass lowers it. The node's input is
/// the same function, written out in simpler operations.
struct Composite {
  enum class Kind : std::uint8_t { softmax, log_softmax, layer_norm, sigmoid, complex_function };

  Kind kind;
  /// For `complex_function`.
  Op op = Op::data;
  ReducedAxes axes{};
  /// For `layer_norm`. Like any scalar, it is no part of a graph's structure.
  double epsilon = 0;
  /// The input keeps these alive until it is evaluated.
  std::vector<std::weak_ptr<Node>> arguments{};
};

using Attribute =
    std::variant<std::monostate, Bits, RandomSource, AxisMaps, ReducedAxes, IndexedAxis, Windows,
                 ResultNumber, Identity, Complaint, Call, Composite>;

/// The tapes that have recorded a node, or null; see tape.hpp.
struct Recorder;
using Recorders = std::shared_ptr<const std::vector<std::shared_ptr<Recorder>>>;

/// The depth that an operation adds. Under a derivative it adds only 1, since it pays to plan a
/// whole training step at once.
inline constexpr std::uint32_t operation_depth = 32;

/// The number of elements in a valid shape. Throws `ShapeError` for any other.
std::int64_t checked_element_count(const Shape& shape);

/// The bytes of all nodes that have storage now.
[[nodiscard]] std::size_t live_bytes() noexcept;
/// A logical clock: the bytes of all nodes that have ever got storage, plus one for each node.
[[nodiscard]] std::uint64_t storage_clock() noexcept;

}  // namespace clade::graph

// Public handles point to a node, so it stands outside `graph`.
namespace clade::detail {

/// One operation in a tensor formula.
///
/// What a node stands for never changes. Evaluating it swaps its inputs for its storage, so those
/// two, and the marks that walks leave, are read and written only under its stream's lock.
class GraphNode {
 public:
  GraphNode(graph::Op op, DType dtype, const Shape& shape, graph::Inputs&& inputs);
  GraphNode(graph::Op op, DType dtype, const Shape& shape, graph::Inputs&& inputs,
            graph::Attribute&& attribute, std::shared_ptr<const UserFunction>&& function);
  GraphNode(const GraphNode&) = delete;
  GraphNode& operator=(const GraphNode&) = delete;
  ~GraphNode();

  [[nodiscard]] graph::Op op() const noexcept { return op_; }
  [[nodiscard]] DType dtype() const noexcept { return dtype_; }
  [[nodiscard]] const Shape& shape() const noexcept { return shape_; }
  [[nodiscard]] std::int64_t element_count() const noexcept { return element_count_; }
  [[nodiscard]] std::size_t byte_count() const noexcept {
    return static_cast<std::size_t>(element_count_) * size_of(dtype_);
  }
  [[nodiscard]] const graph::Attribute& attribute() const noexcept { return attribute_; }
  template <class T>
  [[nodiscard]] const T& attribute() const {
    return std::get<T>(attribute_);
  }
  /// Only before the node is shared.
  [[nodiscard]] graph::Call& call() { return std::get<graph::Call>(attribute_); }
  [[nodiscard]] const graph::Operation& operation() const {
    return *attribute<graph::Call>().operation;
  }
  [[nodiscard]] const std::shared_ptr<const UserFunction>& function() const noexcept {
    return function_;
  }
  /// The argument that a constant or a random source passes to its kernel.
  [[nodiscard]] std::uint64_t bits() const;

  /// No element's magnitude is above this. It is infinite for floats.
  [[nodiscard]] double max_magnitude() const noexcept { return max_magnitude_; }

  [[nodiscard]] const graph::Inputs& inputs() const noexcept { return inputs_; }
  [[nodiscard]] const std::shared_ptr<graph::Storage>& storage() const noexcept { return storage_; }
  /// Stores the result, and releases the graph that made it.
  void keep(std::shared_ptr<graph::Storage> storage);
  /// Drops storage that has been overwritten. The node can then never be evaluated.
  void lose() noexcept;
  [[nodiscard]] bool is_lost() const noexcept { return is_lost_; }

  [[nodiscard]] const graph::Recorders& recorders() const noexcept { return recorders_; }
  /// Only before the node is shared.
  void set_recorders(graph::Recorders recorders) noexcept { recorders_ = std::move(recorders); }
  /// The `DerivativeScope` in which it was made, or 0.
  [[nodiscard]] std::uint64_t scope() const noexcept { return scope_; }

  [[nodiscard]] std::uint32_t own_depth() const noexcept {
    return scope_ == 0 ? graph::operation_depth : 1;
  }
  /// The deepest chain of unevaluated nodes below this one when it was made.
  [[nodiscard]] std::uint32_t depth() const noexcept { return depth_; }
  /// An upper bound on the device memory that this node keeps alive. What is shared counts twice.
  [[nodiscard]] std::size_t pinned_bytes() const noexcept { return pinned_bytes_; }
  /// The `storage_clock` at which this node got its storage, or else the newest evaluated node
  /// below it did; 0 if there is none.
  [[nodiscard]] std::uint64_t newest_data() const noexcept { return newest_data_; }
  /// The `storage_clock` at which the oldest operation on data was made, among this node and the
  /// unevaluated ones below it.
  [[nodiscard]] std::uint64_t oldest_operation() const noexcept { return oldest_operation_; }
  /// Whether it uses data that is newer than the formula which it extends, as `total += load(next)`
  /// does.
  [[nodiscard]] bool takes_in_late_data() const noexcept { return takes_in_late_data_; }
  /// Whether it has borrowed storage, or may still have to read some.
  [[nodiscard]] bool borrows() const noexcept { return borrows_.load(std::memory_order_relaxed); }
  /// These replace an estimate by what a walk has found.
  void correct_depth(std::uint32_t depth) noexcept {
    depth_.store(depth, std::memory_order_relaxed);
  }
  void correct_pinned_bytes(std::size_t bytes) noexcept {
    pinned_bytes_.store(bytes, std::memory_order_relaxed);
  }

  /// What walks over the graph note on a node.
  struct Marks {
    std::uint64_t walk = 0;
    int index = 0;
    std::uint32_t times_computed = 0;
  };
  [[nodiscard]] Marks& marks() noexcept { return marks_; }

 private:
  void estimate();
  void release_inputs() noexcept;

  graph::Op op_;
  DType dtype_;
  Shape shape_;
  std::int64_t element_count_;
  graph::Attribute attribute_;
  std::shared_ptr<const UserFunction> function_;
  graph::Inputs inputs_;
  std::shared_ptr<graph::Storage> storage_;
  graph::Recorders recorders_;
  std::uint64_t scope_ = 0;
  std::atomic<std::uint32_t> depth_;
  std::atomic<std::size_t> pinned_bytes_;
  std::atomic<std::uint64_t> newest_data_;
  std::atomic<std::uint64_t> oldest_operation_;
  bool takes_in_late_data_ = false;
  bool is_lost_ = false;
  std::atomic<bool> borrows_ = false;
  double max_magnitude_ = 0;
  Marks marks_;
};

}  // namespace clade::detail

namespace clade::graph {

/// Whether a node is a library call without elements of its own, whose results are other nodes.
[[nodiscard]] inline bool has_several_results(const Node& node) {
  return node.op() == Op::library && !node.attribute<Call>().results.empty();
}

}  // namespace clade::graph
