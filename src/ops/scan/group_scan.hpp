#pragma once

#include <cstdint>

#include "ops/hardware.hpp"
#include "ops/routine.hpp"

// The block scan and the decoupled look-back, which scans, sorts and compactions build on.
namespace clade::ops {

/// Whether groups of this size use NVIDIA's warp instructions.
[[nodiscard]] bool has_warps(const Hardware& hardware, std::int64_t group);

/// Adds group_scan.cl and look_back.cl, for the `Value` and `combine_in_order` that the source has
/// by now.
void add_group_scan(Routine& routine, const Hardware& hardware, std::int64_t group,
                    bool looks_back);
/// The same for sums of `uint`.
void add_group_sums(Routine& routine, const Hardware& hardware, std::int64_t group,
                    bool looks_back);

/// Scratch memory that is zero from here on. The routine must look back.
[[nodiscard]] Scratch add_cleared_words(Routine& routine, const Hardware& hardware, Size words);

}  // namespace clade::ops
