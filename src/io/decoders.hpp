#pragma once

#include <clade/io/picture.hpp>

#include "io/input_file.hpp"

#include <csetjmp>

namespace clade::detail {

[[nodiscard]] Picture decode_png(const InputFile& file);
[[nodiscard]] Picture decode_jpeg(const InputFile& file);

/// A picture with room for a file's pixels but none yet, or `Unsupported` if there are too many.
[[nodiscard]] Picture allocate_picture(const InputFile& file, std::uint32_t width,
                                       std::uint32_t height);

/// Adds the rows up to this one. Memory is so touched only for rows that the file really has.
[[nodiscard]] std::uint8_t* reach_row(Picture& picture, std::size_t row);

/// Runs calls into a C library that reports errors by jumping to `target`; false if it did. The
/// jump runs no destructors, so `calls` must make no object that has one.
template <class Calls>
[[nodiscard]] bool completes(std::jmp_buf& target, const Calls& calls) {
  if (setjmp(target) != 0) return false;
  calls();
  return true;
}

}  // namespace clade::detail
