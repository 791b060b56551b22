#pragma once

#include <cstdint>

#include "compiler/graph.hpp"
#include "compiler/target.hpp"

namespace clade::compiler {

/// With up to this many queries, each gets a group of its own.
inline constexpr std::int64_t few_queries = 4;

struct AttentionSizes {
  /// In each matrix of the batch.
  Size queries;
  Size keys;
  /// The longer of a query and a value.
  Size depth;
  /// Of the result, in the whole batch.
  Size rows;

  /// The kernels count groups and keys in 32 bits.
  [[nodiscard]] bool fit_kernels() const {
    return depth <= 256 && max(rows, keys) <= std::int64_t{1} << 30;
  }
  /// With fewer keys, plain products are faster.
  [[nodiscard]] bool fill_tiles() const { return queries > few_queries && keys >= 32; }
};

/// Turns each `matmul(softmax(f(matmul(q, k))), v)` with an element-wise `f` into attention, where
/// that pays. The softmax may be written out. The inner product stays in the graph below the
/// scores, so whatever part of `f` does not fuse can still be computed in the ordinary way.
void find_attention(Graph& graph, const Target& target);

}  // namespace clade::compiler
