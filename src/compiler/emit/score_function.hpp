#pragma once

#include "compiler/emit/program_writer.hpp"

// The formula between the two products of attention, as a function for its kernels:
//
//     Score score(batch, row, key, live_lanes, Score product, wants_bound SCORE_EACH(AS_ARGUMENT))
//
// A `Score` has `SCORE_WIDTH` lanes, one for each row from `row` on. With `wants_bound` the product
// is ignored, and it gives what a mask makes the score, or infinity if the product decides.
namespace clade::compiler {

struct ScoreBound {
  /// Whether it can be anything but infinity.
  bool exists = false;
  bool varies_with_batch = false;
};

ScoreBound emit_score_function(ProgramWriter& program);

}  // namespace clade::compiler
