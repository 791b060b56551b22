#pragma once

#include <clade/base/dtype.hpp>

#include <cstddef>
#include <cstdint>
#include <string>

#include "compiler/emit/helper_library.hpp"
#include "ops/hardware.hpp"
#include "ops/routine.hpp"

// The parts from which the programs of scans, sorts and selections are put together.
namespace clade::ops {

/// A routine whose source is the compiler's prelude.
[[nodiscard]] Routine begin_routine(const Hardware& hardware);

/// The type in which a dtype lies in memory, as OpenCL C spells it.
[[nodiscard]] std::string stored_type(DType dtype);
/// The unsigned dtype of 1, 2, 4 or 8 bytes.
[[nodiscard]] DType unsigned_dtype(std::size_t bytes);
/// The type in which elements of 1, 2, 4, 8 or 16 bytes are moved.
[[nodiscard]] std::string moved_type(std::size_t bytes);
/// The function that converts "from" or "to" the stored form of f16 and bf16, defined in
/// `library`, or of bool, where any byte but 0 is true. It is empty for any other dtype.
[[nodiscard]] std::string stored_conversion(compiler::HelperLibrary& library,
                                            std::string_view direction, DType dtype);

/// Whether groups of this size use NVIDIA's warp instructions.
[[nodiscard]] bool has_warps(const Hardware& hardware, std::int64_t group);

/// How many things of a size the last-level cache holds.
[[nodiscard]] std::int64_t most_cached(const Hardware& hardware, std::size_t bytes_each);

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
