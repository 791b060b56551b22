#pragma once

#include "compiler/graph.hpp"

namespace clade::compiler {

/// Makes one library operation of each `second(f(first(x)))` with an element-wise `f`, such as
/// `ifft(fft(x) * h)`, where `second` can run `first` too and nothing else needs what lies between.
/// Its operands are `x` and the formula. `first` stays in the graph below that, so whatever part of
/// `f` does not fuse can still be computed in the ordinary way.
void find_round_trips(Graph& graph);

}  // namespace clade::compiler
