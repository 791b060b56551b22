#pragma once

#include <clade/tensor/elementwise.hpp>

#include <cmath>
#include <cstdint>

#include "graph/build.hpp"
#include "tensor/access.hpp"

namespace clade::detail {

/// The first of the one or two sequences that each use draws from, so that under one seed the uses
/// are independent. Changing these would change users' numbers.
enum class Sequence : std::uint32_t {
  uniforms = 0,
  radii = 2,
  angles = 4,
  integers = 6,
  ranks = 8,
  waits = 10,
  trials = 12,
  races = 14,
  gammas = 16,
  counts = 17,
};

/// The random words of one shape and seed, and the simplest numbers made of them.
class Generator {
 public:
  Generator(const Shape& shape, std::uint64_t seed, const Stream& stream)
      : shape_(shape), seed_(seed), stream_(stream) {}

  [[nodiscard]] Tensor words(Sequence sequence, std::uint32_t later = 0) const {
    return TensorAccess::wrap(
        graph::random_bits(shape_, seed_, static_cast<std::uint32_t>(sequence) + later), stream_);
  }

  [[nodiscard]] Tensor long_words(Sequence sequence) const {
    return (words(sequence).astype(DType::u64) << 32) | words(sequence, 1);
  }

  // As many leading bits as the dtype holds exactly, so that 1 is never reached by rounding.
  [[nodiscard]] Tensor fractions(Sequence sequence, DType dtype) const {
    if (dtype == DType::f64) return (long_words(sequence) >> 11).astype(dtype) * 0x1p-53;
    const int bits = dtype == DType::f32 ? 24 : dtype == DType::f16 ? 11 : 8;
    return ((words(sequence) >> (32 - bits)).astype(DType::f32) * std::ldexp(1.0, -bits))
        .astype(dtype);
  }

  // Exponential draws as f32 or f64. Each half of the unit interval is measured from its own end,
  // which keeps the digits of both the least and the greatest draws.
  [[nodiscard]] Tensor exponentials(Sequence sequence, DType dtype) const {
    const bool is_double = dtype == DType::f64;
    const Tensor bits = is_double ? long_words(sequence) : words(sequence);
    const Tensor from_end = ((bits >> 1).astype(dtype) + 0.5) * (is_double ? 0x1p-64 : 0x1p-32);
    const Tensor rest = 1 - from_end;
    const Tensor is_short = (bits & 1) == 0;
    // What rounding has taken from `rest` is added to its logarithm, whose slope is near 1 wherever
    // that matters.
    return where(is_short, from_end - (1 - rest), 0) - log(where(is_short, rest, from_end));
  }

 private:
  const Shape& shape_;
  std::uint64_t seed_;
  const Stream& stream_;
};

}  // namespace clade::detail
