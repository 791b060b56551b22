#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/random.hpp>
#include <clade/tensor/sorting.hpp>

#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "graph/build.hpp"
#include "graph/promotion.hpp"
#include "tensor/access.hpp"

namespace clade {
namespace {

// The first of the two sequences that each use draws from, so that under one seed the uses are
// independent. Changing these would change users' numbers.
enum Sequence : std::uint32_t { uniforms = 0, radii = 2, angles = 4, integers = 6, ranks = 8 };

class Generator {
 public:
  Generator(const Shape& shape, std::uint64_t seed, const Stream& stream)
      : shape_(shape), seed_(seed), stream_(stream) {}

  [[nodiscard]] Tensor words(std::uint32_t sequence) const {
    return detail::TensorAccess::wrap(graph::random_bits(shape_, seed_, sequence), stream_);
  }

  [[nodiscard]] Tensor long_words(std::uint32_t sequence) const {
    return (words(sequence).astype(DType::u64) << 32) | words(sequence + 1);
  }

  // As many leading bits as the dtype holds exactly, so that 1 is never reached by rounding.
  [[nodiscard]] Tensor fractions(std::uint32_t sequence, DType dtype) const {
    if (dtype == DType::f64) return (long_words(sequence) >> 11).astype(dtype) * 0x1p-53;
    const int bits = dtype == DType::f32 ? 24 : dtype == DType::f16 ? 11 : 8;
    return ((words(sequence) >> (32 - bits)).astype(DType::f32) * std::ldexp(1.0, -bits))
        .astype(dtype);
  }

 private:
  const Shape& shape_;
  std::uint64_t seed_;
  const Stream& stream_;
};

void require_real(std::string_view action, DType dtype) {
  if (kind_of(dtype) != DTypeKind::real) {
    throw ArgumentError(fmt::format("{}: the dtype must be f16, bf16, f32 or f64, but is {}",
                                    action, to_string(dtype)));
  }
}

}  // namespace

Tensor random_bits(const Shape& shape, std::uint64_t seed, const Stream& stream) {
  return Generator(shape, seed, stream).words(uniforms);
}

Tensor random_uniform(const Shape& shape, std::uint64_t seed, const Stream& stream) {
  return random_uniform(shape, seed, DType::f32, stream);
}

Tensor random_uniform(const Shape& shape, std::uint64_t seed, DType dtype, const Stream& stream) {
  require_real("random_uniform", dtype);
  return Generator(shape, seed, stream).fractions(uniforms, dtype);
}

Tensor random_normal(const Shape& shape, std::uint64_t seed, const Stream& stream) {
  return random_normal(shape, seed, DType::f32, stream);
}

// The Box-Muller transform. The radius uses every bit of its word, which takes f32 to 6.7 sigma.
Tensor random_normal(const Shape& shape, std::uint64_t seed, DType dtype, const Stream& stream) {
  require_real("random_normal", dtype);
  const Generator generator(shape, seed, stream);
  const DType working = graph::working_real(dtype);
  const Tensor above_zero = dtype == DType::f64
                                ? 1 - generator.fractions(radii, working)
                                : (generator.words(radii).astype(working) + 0.5) * 0x1p-32;
  const Tensor angle = generator.fractions(angles, working) * (2 * std::numbers::pi);
  return (sqrt(-2 * log(above_zero)) * cos(angle)).astype(dtype);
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
