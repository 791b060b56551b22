#pragma once

#include <clade/graph/scalar.hpp>

#include <compare>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

// Exact work with single numbers on the host.
namespace clade::graph {

/// The element of `dtype` that lies at an address in host memory.
[[nodiscard]] Scalar load_element(const std::byte* from, DType dtype);

/// Writes a number as an element of `dtype`, converted as kernels convert it.
void store_element(const Scalar& value, DType dtype, std::byte* to);

/// The value converted to `dtype` as `astype` converts, in the form of `register_dtype(dtype)`.
[[nodiscard]] std::uint64_t register_bits(const Scalar& value, DType dtype) noexcept;

/// Compares the real parts, and rounds neither.
[[nodiscard]] std::partial_ordering compare(const Scalar& a, const Scalar& b) noexcept;

/// Whether it is an integer, or a real number without a fraction that is below 2^64 in magnitude.
[[nodiscard]] bool is_whole(const Scalar& value) noexcept;

/// A whole number modulo 2^64.
[[nodiscard]] std::uint64_t wrapped(const Scalar& whole) noexcept;

/// The least and the greatest finite value of an integer or a real dtype.
[[nodiscard]] Scalar lowest(DType dtype) noexcept;
[[nodiscard]] Scalar highest(DType dtype) noexcept;

/// The number rounded, either way, to an integer or a real dtype: no other value of the dtype lies
/// between the two.
[[nodiscard]] Scalar neighbour(const Scalar& number, DType dtype) noexcept;

/// What a number means when it is compared with elements of `dtype`. No binary format holds a
/// decimal such as 0.1, so it means the element that prints as 0.1. Any other number means itself.
/// A decimal that was computed may be off by `slack`.
[[nodiscard]] Scalar as_written(const Scalar& number, DType dtype, double slack = 0);

/// Whether `dtype` can hold the number. A float may round it, but not to infinity; an integer must
/// equal it; and any number is true or false.
[[nodiscard]] bool fits(const Scalar& value, DType dtype) noexcept;

/// Throws the `ArgumentError` for a number that does not fit.
[[noreturn]] void throw_misfit(std::string_view action, const Scalar& value, DType dtype);

/// The number in the fewest digits that read back the same in its dtype.
[[nodiscard]] std::string to_text(const Scalar& value);

}  // namespace clade::graph
