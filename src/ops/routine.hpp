#pragma once

#include "compiler/arithmetic.hpp"
#include "compiler/routine.hpp"

// Library operations are planned in the compiler's terms.
namespace clade::ops {

using compiler::as_longs;
using compiler::as_uint;
using compiler::as_ulong;
using compiler::ceil_div;
using compiler::ceil_pow2;
using compiler::Extents;
using compiler::floor_pow2;
using compiler::Launch;
using compiler::max_narrow_index;
using compiler::NullPointer;
using compiler::Numbers;
using compiler::numbers_of;
using compiler::Parameter;
using compiler::round_up;
using compiler::Routine;
using compiler::Scratch;
using compiler::Size;
using compiler::Slot;
using compiler::Table;

/// What the key of a table starts with.
enum class TableKind : std::uint8_t { roots, chirp, chirp_spectrum, filter_weights };

}  // namespace clade::ops
