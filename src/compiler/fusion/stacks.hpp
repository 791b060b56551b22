#pragma once

#include <vector>

#include "compiler/fusion/costs.hpp"

namespace clade::compiler {

/// One of the pieces of equal shape that a node is joined from.
struct StackPiece {
  /// What the piece is a roll of. Its shape may differ in axes of 1.
  int node = 0;
  /// Along each axis of the joined node: where the piece starts, and how far it is rolled.
  Extents starts;
  Extents shifts;
};

/// A kernel that walks a joined node computes one piece at each point. Where the pieces have costly
/// work in common, as the directions of lattice Boltzmann do, it is better to walk that work and
/// write each piece to its place. This gives the pieces of such a node, and none for any other.
[[nodiscard]] std::vector<StackPiece> find_stack_pieces(const Graph& graph, int index,
                                                        const CostModel& costs,
                                                        const std::vector<bool>& is_stored);

}  // namespace clade::compiler
