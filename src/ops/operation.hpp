#pragma once

#include <clade/memory/buffer.hpp>

#include <span>
#include <string_view>
#include <vector>

#include "graph/node.hpp"
#include "ops/fused.hpp"
#include "ops/hardware.hpp"
#include "ops/routine.hpp"
#include "ops/tuning/tunable.hpp"

namespace clade::detail {
class StreamState;
}  // namespace clade::detail

namespace clade::ops {

/// Where an array's elements lie in a buffer.
struct Strided {
  Extents shape;
  Size offset;
  Extents strides;
};

/// What a library operation is planned for. The routine's slots are the operands, and then the
/// results. Those that a fused formula stands for are null.
struct Invocation {
  struct Array {
    DType dtype;
    Strided layout;
    /// Only an operation that `skips_unwanted_results` has any. Their slots are null.
    bool is_unwanted = false;

    [[nodiscard]] Size count() const { return product_of(layout.shape); }
  };

  std::vector<Array> operands;
  /// They are dense, and have no strides. If an epilogue takes a slice of the second axis, the
  /// shape is that slice's, and the offset is where it starts along that axis.
  std::vector<Array> results;
  Fused fused;
};

/// An operation with kernels of its own, as a node of a graph.
class Operation : public graph::Operation {
 public:
  [[nodiscard]] static const Operation& of(const graph::Operation& operation) {
    return static_cast<const Operation&>(operation);
  }

  [[nodiscard]] virtual Routine plan(const Invocation& invocation,
                                     const Hardware& hardware) const = 0;

  /// Whether operands or results of f64 need a device that has doubles.
  [[nodiscard]] virtual bool computes_in_its_dtypes() const { return true; }

  /// A kernel that was built elsewhere stands in a routine as a launch with no source. This then
  /// enqueues it, with the memory of the routine's slots.
  virtual void enqueue(detail::StreamState& stream, std::span<const Buffer<std::byte>> slots) const;
};

struct OperationEntry {
  std::string_view name;
  /// What `tune` searches for it.
  std::vector<const Tunable*> tunables{};
};

/// The library's own operations.
[[nodiscard]] std::vector<OperationEntry> all_operations();

/// Adds integers and enumerators to a key.
template <class... Parts>
void add_to_key(std::vector<std::int64_t>& key, Parts... parts) {
  (key.push_back(static_cast<std::int64_t>(parts)), ...);
}

}  // namespace clade::ops
