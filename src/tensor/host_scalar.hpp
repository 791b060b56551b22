#pragma once

#include <clade/graph/scalar.hpp>

#include <cstddef>

namespace clade::detail {

/// The element of `dtype` that lies at an address in host memory.
[[nodiscard]] Scalar load_element(const std::byte* from, DType dtype);

/// Writes a number as an element of `dtype`, converted as kernels convert it.
void store_element(const Scalar& value, DType dtype, std::byte* to);

}  // namespace clade::detail
