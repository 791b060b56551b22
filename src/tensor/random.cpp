#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/random.hpp>
#include <clade/tensor/sorting.hpp>

#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "graph/build.hpp"
#include "graph/promotion.hpp"
#include "tensor/access.hpp"
#include "tensor/generator.hpp"
#include "tensor/operands.hpp"

namespace clade {
namespace {

using detail::Generator;
using enum detail::Sequence;

}  // namespace

Tensor random_bits(const Shape& shape, std::uint64_t seed, const Stream& stream) {
  return Generator(shape, seed, stream).words(uniforms);
}

Tensor random_uniform(const Shape& shape, std::uint64_t seed, const Stream& stream) {
  return random_uniform(shape, seed, stream.default_float(), stream);
}

Tensor random_uniform(const Shape& shape, std::uint64_t seed, DType dtype, const Stream& stream) {
  detail::require_real_float("random_uniform", dtype);
  return Generator(shape, seed, stream).fractions(uniforms, dtype);
}

Tensor random_normal(const Shape& shape, std::uint64_t seed, const Stream& stream) {
  return random_normal(shape, seed, stream.default_float(), stream);
}

// The Box-Muller transform. The radius uses every bit of its word, which takes f32 to 6.7 sigma.
Tensor random_normal(const Shape& shape, std::uint64_t seed, DType dtype, const Stream& stream) {
  detail::require_real_float("random_normal", dtype);
  const Generator generator(shape, seed, stream);
  const DType working = graph::working_real(dtype);
  const Tensor above_zero = dtype == DType::f64
                                ? 1 - generator.fractions(radii, working)
                                : (generator.words(radii).astype(working) + 0.5) * 0x1p-32;
  const Tensor angle = generator.fractions(angles, working) * (2 * std::numbers::pi);
  return (sqrt(-2 * log(above_zero)) * cos(angle)).astype(dtype);
}

Tensor random_exponential(const Shape& shape, std::uint64_t seed, const Stream& stream) {
  return random_exponential(shape, seed, stream.default_float(), stream);
}

Tensor random_exponential(const Shape& shape, std::uint64_t seed, DType dtype,
                          const Stream& stream) {
  detail::require_real_float("random_exponential", dtype);
  return Generator(shape, seed, stream)
      .exponentials(waits, graph::working_real(dtype))
      .astype(dtype);
}

// Scales 64 random bits to the range. The bias is below range / 2^64.
Tensor random_integers(const Shape& shape, std::uint64_t seed, std::int64_t low, std::int64_t high,
                       const Stream& stream) {
  if (low >= high) {
    throw ArgumentError(
        fmt::format("random_integers: low ({}) must be below high ({})", low, high));
  }
  const Tensor bits = Generator(shape, seed, stream).long_words(integers);
  const graph::NodePtr range =
      graph::constant("random_integers", static_cast<std::uint64_t>(high) - low, DType::u64);
  const graph::NodePtr scaled =
      graph::elementwise(graph::Op::multiply_high, {detail::node_of(bits), range});
  return detail::derive(bits, scaled).astype(DType::i64) + low;
}

Tensor random_permutation(std::int64_t count, std::uint64_t seed, const Stream& stream) {
  return argsort(Generator({count}, seed, stream).long_words(ranks));
}

}  // namespace clade
