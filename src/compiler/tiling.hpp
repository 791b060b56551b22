#pragma once

#include <vector>

#include "compiler/fused_kernel.hpp"
#include "compiler/target.hpp"

// A reduction over a broadcast of two operands, as in N-body forces or distances, reads each
// element many times. Two changes make its loads cheap beside its arithmetic:
//
// - Unroll-and-jam: a work-item takes several rows at once, which share what they have in common.
// - An operand that vectors would have to gather is transposed first, into scratch memory.
//
// A map that joins the results of one call, such as a small matrix's, is jammed too. It would else
// make the call again for each of them.
namespace clade::compiler {

/// The most that are jammed for that reason.
inline constexpr std::int64_t most_rows_for_a_call = 16;

struct TiledKernel {
  /// A map from one of the kernel's buffers to another, which it has in addition to the original's.
  struct Transposition {
    FusedKernel copy;
    int from = 0;
  };

  FusedKernel kernel;
  /// In the order of the added buffers.
  std::vector<Transposition> transpositions{};
};

/// Leaves any other kernel as it is.
[[nodiscard]] TiledKernel tile_for_reuse(const FusedKernel& kernel, const Target& target);

}  // namespace clade::compiler
