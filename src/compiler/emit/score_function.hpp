#pragma once

#include "compiler/emit/program_writer.hpp"

// The formula between the two products of attention, as a function for its kernels:
//
//     Score score(batch, row, key, live_lanes, Score product, part SCORE_EACH(AS_ARGUMENT))
//
// A `Score` has `SCORE_WIDTH` lanes, one for each row from `row` on. The `part` is one of:
//
//     WHOLE_SCORE   the formula
//     SCORE_BOUND   what a mask makes the score, or infinity if the product decides
//     OPEN_SCORE    the formula where that bound is infinity, which takes no mask
namespace clade::compiler {

struct ScoreBound {
  /// Whether it can be anything but infinity.
  bool exists = false;
  bool varies_with_batch = false;
};

ScoreBound emit_score_function(ProgramWriter& program);

}  // namespace clade::compiler
