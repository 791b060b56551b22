#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "compiler/emit/writer.hpp"

// Coordinates and index arithmetic.
//
// Defining the vector axis also defines `lane`, each lane's distance from the first. In a ragged
// loop nest it defines `live_lanes` too, the number of lanes that lie inside the axis. The other
// lanes repeat the last live one's distance, so an address that is made from `lane` stays inside
// its buffer.
namespace clade::compiler {

/// Defines `lane`, for lanes that are `spacing` apart.
void emit_lanes(Writer& out, std::string_view spacing);

/// Defines the axes of `indices` from a flat counter. In a tiled loop nest, `leave` is the
/// statement that skips a point outside the domain.
void emit_coordinates(Writer& out, const std::vector<LoopIndex>& indices, std::string_view counter,
                      std::string_view leave = {});

/// A value as an expression of the given width, which is at least its own.
[[nodiscard]] std::string widened(Writer& out, ValueId id, int width);

/// The width that `widened` gives a value at the least.
[[nodiscard]] int natural_width(const Writer& out, ValueId id);

/// A bool that is true in the live lanes.
[[nodiscard]] std::string live_mask(const Writer& out);

/// The expression for an index, a quotient, a modulo, a clamp or a range test.
[[nodiscard]] std::string index_expression(Writer& out, ValueId id);

}  // namespace clade::compiler
