#pragma once

#include <clade/base/dtype.hpp>
#include <clade/graph/reduce_op.hpp>
#include <clade/graph/scan_kind.hpp>

#include <cstdint>
#include <memory>
#include <vector>

#include "graph/node.hpp"
#include "ops/axis_split.hpp"
#include "ops/fused.hpp"
#include "ops/routine.hpp"
#include "ops/tuning/tunable.hpp"

namespace clade::ops {

struct ScanOperator {
  ScanKind kind = ScanKind::inclusive;
  ReduceOp built_in = ReduceOp::sum;
  /// The user's operator, which takes the place of the built-in one, and its identity as
  /// `register_bits` gives it.
  std::shared_ptr<const graph::UserFunction> function{};
  std::uint64_t identity = 0;
  /// For several arrays at once. The operator then has a result for each, and these identities.
  std::vector<std::uint64_t> identities{};
};

struct ScanProblem {
  AxisSplit split;
  DType input = DType::u32;
  DType output = DType::u32;
  ScanOperator combine{};
  Fused fused{};
  /// Several arrays are scanned as one of vectors, whose lanes hold their elements' bits.
  int lanes = 1;
};

/// Its slots are the input and the output, which may be the same memory.
[[nodiscard]] Routine plan_scan(const ScanProblem& problem, const Hardware& hardware);

/// The group size and the elements for each work-item, in scans of contiguous rows on a GPU.
[[nodiscard]] const Tunable& scan_tunable();

}  // namespace clade::ops
