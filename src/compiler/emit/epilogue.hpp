#pragma once

#include "compiler/emit/program_writer.hpp"

namespace clade::compiler {

/// Writes what follows a matrix product as a function, for the product's kernel to call:
///
///     epilogue(position, live_lanes, product, EPILOGUE_ARGUMENTS)
///
/// `product` is `EPILOGUE_WIDTH` neighbours in a row of the product, from a row-major `position`
/// at which that row's column is a multiple of the width. `EPILOGUE_PARAMETERS` declares the rest.
void emit_epilogue(ProgramWriter& program);

}  // namespace clade::compiler
