#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "compiler/graph.hpp"
#include "compiler/target.hpp"

namespace clade::compiler {

/// Why a node is materialised rather than fused into what uses it.
enum class StoreReason : std::uint8_t {
  none,
  output,
  barrier,
  scatter,
  update,
  staged_patch,
  many_pieces,
  library_result,
  library_operand,
  other_axes,
  costs_more,
  out_of_bounds,
  other_helpers,
  operation_limit,
  buffer_limit,
};

[[nodiscard]] std::string_view describe(StoreReason reason) noexcept;

/// What is known of each node before fusion begins.
struct Survey {
  Survey(const Graph& graph, const Target& target);

  /// The reasons that no cost decides.
  std::vector<StoreReason> reasons;
  /// Whether kernels will find it in memory, unless they are its epilogue.
  std::vector<bool> is_stored;
  std::vector<int> consumer_counts;
};

}  // namespace clade::compiler
