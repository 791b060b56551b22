#pragma once

#include <clade/tensor.hpp>

#include <cstdint>
#include <functional>
#include <vector>

#include "inputs.hpp"

namespace bench {

using Count = std::int64_t;
using Results = std::vector<clade::Tensor>;

/// A program with its inputs.
struct Program {
  /// What is timed, together with evaluating the results and waiting for them.
  std::function<Results()> run;
  /// If each run continues the last, how many follow the first.
  Count timed_runs = 0;
  /// If the results are not unique: what is made of them, untimed, to compare with a peer.
  std::function<Results(const Results&)> compared{};
};

}  // namespace bench
