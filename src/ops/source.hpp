#pragma once

#include <clade/base/dtype.hpp>

#include <cstddef>
#include <cstdint>
#include <string>

#include "compiler/emit/helper_library.hpp"
#include "ops/hardware.hpp"
#include "ops/routine.hpp"

// The parts from which the programs of library operations are put together.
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

/// How many things of a size the last-level cache holds.
[[nodiscard]] std::int64_t most_cached(const Hardware& hardware, std::size_t bytes_each);

}  // namespace clade::ops
