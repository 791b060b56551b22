#pragma once

#include <clade/base/dtype.hpp>
#include <clade/graph/shape.hpp>

#include "io/input_file.hpp"

#include <string>

namespace clade::detail {

inline constexpr std::size_t max_npy_rank = 64;  // NumPy's own limit.

/// What a .npy file says about its data.
struct NpyHeader {
  DType dtype = DType::u8;
  Shape shape;
  bool is_byte_swapped = false;
  bool is_fortran_order = false;
};

/// Reads everything before the data.
[[nodiscard]] NpyHeader read_npy_header(ByteSource& file);

/// Everything before the data of a row-major array in the host's byte order.
[[nodiscard]] std::string make_npy_header(DType dtype, const Shape& shape);

}  // namespace clade::detail
