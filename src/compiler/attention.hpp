#pragma once

#include <cstdint>

#include "compiler/graph.hpp"
#include "compiler/target.hpp"

namespace clade::compiler {

/// The longest query or value that the kernels of attention take.
inline constexpr std::int64_t max_attention_depth = 256;
/// Up to so many queries are each taken by themselves.
inline constexpr std::int64_t few_queries = 4;
/// For more queries, fewer keys than this are left to plain products.
inline constexpr std::int64_t least_attention_keys = 32;
/// The kernels count groups and keys in 32 bits.
inline constexpr std::int64_t most_attention_rows = std::int64_t{1} << 30;

/// Turns each `matmul(softmax(f(matmul(q, k))), v)` with an element-wise `f` into attention, where
/// that pays. The softmax may be written out. The inner product stays in the graph below the
/// scores, so whatever part of `f` does not fuse can still be computed in the ordinary way.
void find_attention(Graph& graph, const Target& target);

}  // namespace clade::compiler
