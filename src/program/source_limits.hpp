#pragma once

#include <cstddef>

namespace clade::detail {

/// Of one file or string, and of a program with its headers inlined.
inline constexpr std::size_t max_source_bytes = std::size_t{64} << 20U;
/// In one file or string.
inline constexpr std::size_t max_directives = 500'000;

/// Bounds the time and the memory that inlining a program's headers may take.
struct InliningLimits {
  std::size_t include_depth = 200;
  std::size_t bytes = max_source_bytes;
  /// Of the text that comes from headers that have been inlined before.
  std::size_t repeated_bytes = std::size_t{16} << 20U;
  /// Each branch is followed with a fact for every macro.
  std::size_t macros_times_branches = 200'000'000;
};

}  // namespace clade::detail
