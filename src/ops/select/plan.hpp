#pragma once

#include <clade/base/dtype.hpp>
#include <clade/graph/ordering.hpp>

#include <cstdint>

#include "ops/hardware.hpp"
#include "ops/routine.hpp"

namespace clade::ops {

struct CompactProblem {
  /// Each keeps something else, and has these slots before that of the output.
  enum class Kind : std::uint8_t {
    masked,     ///< The elements that a mask picks: input, mask.
    positions,  ///< Their positions, as i64: mask.
    firsts,     ///< The first of each run of equal elements: input.
  };

  Kind kind = Kind::masked;
  DType dtype = DType::i64;
  Size count = 0;
  /// How many elements the output can hold.
  Size capacity = 0;
  /// Whether a last slot gets the number of elements to keep, as i64.
  bool writes_count = false;
};

[[nodiscard]] Routine plan_compact(const CompactProblem& problem, const Hardware& hardware);

struct SearchProblem {
  DType dtype = DType::u32;
  Size length = 0;
  Size keys = 0;
  Side side = Side::left;
};

/// Its slots are the sorted array, the keys, and their positions as i64.
[[nodiscard]] Routine plan_search(const SearchProblem& problem, const Hardware& hardware);

struct HistogramProblem {
  DType values = DType::f32;
  DType edges = DType::f32;
  Size count = 0;
  Size bins = 0;
};

/// Throws `ShapeError` unless so many edges make a number of bins that kernels can count.
void require_edge_count(std::int64_t edges);

/// Its slots are the values, the edges, and the counts as i64.
[[nodiscard]] Routine plan_histogram(const HistogramProblem& problem, const Hardware& hardware);

}  // namespace clade::ops
