#pragma once

#include <vector>

#include "compiler/kernel.hpp"
#include "compiler/target.hpp"

// A reduction over a broadcast of two operands, as in N-body forces or distances, reads each
// element many times. Two changes make its loads cheap beside its arithmetic:
//
// - Unroll-and-jam: a work-item takes several rows at once, which share what they have in common.
// - An operand that vectors would have to gather is transposed first, into scratch memory.
namespace clade::compiler {

struct TiledKernel {
  /// A map from one of the kernel's buffers to another, which it has in addition to the original's.
  struct Transposition {
    Kernel copy;
    int from = 0;
  };

  Kernel kernel;
  /// In the order of the added buffers.
  std::vector<Transposition> transpositions{};
};

/// Leaves any other kernel as it is.
[[nodiscard]] TiledKernel tile_for_reuse(const Kernel& kernel, const Target& target);

}  // namespace clade::compiler
