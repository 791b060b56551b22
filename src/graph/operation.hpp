#pragma once

#include <clade/base/dtype.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace clade::detail {
class GraphNode;
}  // namespace clade::detail

namespace clade::graph {

/// Where a library operation can find an operand.
enum class Access : std::uint8_t {
  dense,    ///< In row-major order, from the start of a buffer.
  aligned,  ///< The same, from any offset at which a sub-buffer can start.
  strided,  ///< At any offset and strides.
};

/// What can be fused into a library operation. It calls such formulas as device functions.
struct Fusing {
  /// Whether formulas can compute its first two operands as they are loaded, and whether one can
  /// follow its only result as an epilogue.
  bool loads = false;
  bool epilogue = false;
  /// Whether it walks rows of the last axis, so that a CPU can call the formulas on vectors.
  bool walks_rows = false;
  /// A product always has an epilogue, and uses each element of an operand many times.
  bool is_product = false;
  /// Whether its epilogue can reduce rows of the last axis. Except in a product, it does so only on
  /// a GPU, and only for short rows.
  bool reduces = false;
  /// For a product: how many rows lie side by side along the result's last axis.
  std::int64_t groups = 1;
  /// For a product: whether its dtype or precision asks for tensor cores.
  bool may_take_tensor_cores = false;
  /// Whether those formulas may be complex.
  bool takes_complex = false;
  /// Whether a GPU calls real formulas on aligned pairs of elements.
  bool takes_pairs = false;
  /// Whether its epilogue can take the result flipped or rolled, and a slice of its second axis.
  bool follows_views = false;

  [[nodiscard]] bool takes(DType dtype) const noexcept {
    return takes_complex || kind_of(dtype) != DTypeKind::complex;
  }
};

/// An operation with kernels of its own, as far as the graph and the fuser must know it.
/// `ops::Operation` adds how it is planned.
class Operation {
 public:
  virtual ~Operation() = default;

  [[nodiscard]] virtual std::string_view name() const = 0;
  /// Adds all that its plan depends on, besides the dtypes and shapes of operands and results.
  virtual void write_key(std::vector<std::int64_t>& key) const = 0;

  [[nodiscard]] virtual Access access() const { return Access::dense; }
  [[nodiscard]] virtual Fusing fusing(const detail::GraphNode& /*node*/) const { return {}; }

  /// For a product that attention can replace: the attention operation.
  [[nodiscard]] virtual const Operation* as_attention() const { return nullptr; }

  /// Whether its last input is not an operand, but a product that it computes itself and passes to
  /// the formula of the input before.
  [[nodiscard]] virtual bool offers_last_input() const { return false; }

  /// Whether its kernels can run `first` too, and an element-wise formula between the two.
  [[nodiscard]] virtual bool can_follow(const Operation& /*first*/) const { return false; }

  /// Whether it can leave out any of its several results.
  [[nodiscard]] virtual bool skips_unwanted_results() const { return false; }

  /// A bound on the magnitudes in an integer result, if one is known.
  [[nodiscard]] virtual double bound_magnitude(const detail::GraphNode& node) const;
};

/// Adds some text to a key.
void write_text_key(std::string_view text, std::vector<std::int64_t>& key);

}  // namespace clade::graph
