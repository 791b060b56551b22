#pragma once

#include <clade/base/dtype.hpp>

#include <cstdint>
#include <string>

namespace clade::ops::fft {

/// A number as a literal of f32 or f64.
[[nodiscard]] std::string literal(double number, DType real);

/// The function `dft<radix>(Complex* v)`: a forward transform in place, as straight-line code.
[[nodiscard]] std::string codelet(std::int64_t radix, DType real);

}  // namespace clade::ops::fft
