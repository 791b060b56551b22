#pragma once

#include "io/input_file.hpp"
#include "io/raster.hpp"

#include <csetjmp>

namespace clade::detail {

[[nodiscard]] Raster decode_png(const InputFile& file);
[[nodiscard]] Raster decode_jpeg(const InputFile& file);

/// An empty raster with capacity for a file's pixels. Throws `Unsupported` if there are too many.
[[nodiscard]] Raster allocate_raster(const InputFile& file, std::uint32_t width,
                                     std::uint32_t height, DType dtype);

/// Grows the raster up to this row, so that only rows that the file really has are touched.
[[nodiscard]] std::uint8_t* reach_row(Raster& raster, std::size_t row);

/// Runs calls into a C library that reports errors by jumping to `target`; false if it did. The
/// jump runs no destructors, so `calls` must make no object that has one.
template <class Calls>
[[nodiscard]] bool completes(std::jmp_buf& target, const Calls& calls) {
  if (setjmp(target) != 0) return false;
  calls();
  return true;
}

}  // namespace clade::detail
