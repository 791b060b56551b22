#pragma once

#include <string_view>

#include "compiler/emit/writer.hpp"

// Maps that a library operation's kernel calls, as functions of a row-major position:
//
//     elements = load0(position, live_lanes LOAD0_EACH(AS_ARGUMENT))
//     epilogue(position, live_lanes, elements EPILOGUE_EACH(AS_ARGUMENT))
//
// `NAME_WIDTH` neighbours in a row are taken at once, as they would lie in memory. Only a product
// gives its epilogue sums as they are in registers, and starts them at a multiple of the width.
// `NAME_EACH(X)` has `X(type, name)` for each further parameter. The routine gets one launch, which
// only lists those.
//
// Complex numbers go as their two parts. A prologue that is offered a result finds that there:
//
//     load0(position, live_lanes, parts LOAD0_EACH(AS_ARGUMENT))
//     epilogue(position, live_lanes, real, imaginary EPILOGUE_EACH(AS_ARGUMENT))
//
// An epilogue that reduces sets `EPILOGUE_REDUCES`, and takes a `Partial*` after the elements,
// which must come in the order of their positions. Its memory for partial results is not in that
// launch:
//
//     clear_partial(&partial)
//     write_partial(&partial, index PARTIALS_EACH(AS_ARGUMENT))
namespace clade::compiler {

/// Defines the axes of `indices` from a row-major position among them.
void emit_loop_indices(Writer& out, const std::vector<LoopIndex>& indices, std::string_view number);

void emit_epilogue(ProgramWriter& program);
void emit_prologue(ProgramWriter& program, std::string_view name);

}  // namespace clade::compiler
