#pragma once

#include <cstddef>

namespace clade::detail {

/// The limit for one file or string, and for a program with its headers inlined.
inline constexpr std::size_t max_source_bytes = std::size_t{64} << 20U;
/// The limit for one file or string.
inline constexpr std::size_t max_directives = 500'000;

/// Bounds the time and the memory that inlining a program's headers may take.
struct InliningLimits {
  std::size_t include_depth = 200;
  std::size_t bytes = max_source_bytes;
  /// The limit for text from headers that are inlined more than once.
  std::size_t repeated_bytes = std::size_t{16} << 20U;
  /// Following a conditional branch takes time in proportion to the number of macros.
  std::size_t macros_times_branches = 200'000'000;
};

}  // namespace clade::detail
