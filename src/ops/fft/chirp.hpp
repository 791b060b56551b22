#pragma once

#include <clade/base/dtype.hpp>

#include <cstdint>

#include "ops/routine.hpp"

// The tables of Bluestein's algorithm, which writes a transform of any length as a convolution:
//
//     dft(x) = chirp * convolve(x * chirp, conj(chirp))
//
// An inverse transform takes the conjugates of both.
namespace clade::ops::fft {

/// `exp(-pi i k^2 / length)` for each `k` below the length.
[[nodiscard]] Table chirp(std::int64_t length, DType dtype);

/// The transform of the chirp's conjugate, wrapped around a circle of `padded` points and divided
/// by that number. It must be what `next_fast_length` gives for `2 * length - 1`.
[[nodiscard]] Table chirp_spectrum(std::int64_t length, std::int64_t padded, DType dtype);

}  // namespace clade::ops::fft
