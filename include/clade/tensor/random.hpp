#pragma once

#include <clade/tensor/tensor.hpp>

#include <cstdint>

// Counter-based random numbers (Philox4x32-10). An element depends only on the seed and on its
// row-major position, so they fuse like any other operation.
namespace clade {

/// The generator's own words, as u32.
[[nodiscard]] Tensor random_bits(const Shape& shape, std::uint64_t seed,
                                 const Stream& stream = default_stream());

/// Uniform on [0, 1), the default float unless a real dtype is given. The same on every device.
[[nodiscard]] Tensor random_uniform(const Shape& shape, std::uint64_t seed,
                                    const Stream& stream = default_stream());
[[nodiscard]] Tensor random_uniform(const Shape& shape, std::uint64_t seed, DType dtype,
                                    const Stream& stream = default_stream());

/// Normal with mean 0 and variance 1, the default float unless a real dtype is given.
[[nodiscard]] Tensor random_normal(const Shape& shape, std::uint64_t seed,
                                   const Stream& stream = default_stream());
[[nodiscard]] Tensor random_normal(const Shape& shape, std::uint64_t seed, DType dtype,
                                   const Stream& stream = default_stream());

/// Exponential with mean 1, the default float unless a real dtype is given.
[[nodiscard]] Tensor random_exponential(const Shape& shape, std::uint64_t seed,
                                        const Stream& stream = default_stream());
[[nodiscard]] Tensor random_exponential(const Shape& shape, std::uint64_t seed, DType dtype,
                                        const Stream& stream = default_stream());

// A parameter may be a tensor, which broadcasts to the shape. One out of range throws
// `ArgumentError`; in a tensor, when the result is read.

/// True with a probability from 0 to 1.
[[nodiscard]] Tensor random_bernoulli(const Shape& shape, std::uint64_t seed, double probability,
                                      const Stream& stream = default_stream());
[[nodiscard]] Tensor random_bernoulli(const Shape& shape, std::uint64_t seed,
                                      const Tensor& probability);

/// Gamma with a shape parameter of at least 0 and scale 1, in the parameter's float type.
[[nodiscard]] Tensor random_gamma(const Shape& shape, std::uint64_t seed, double alpha,
                                  const Stream& stream = default_stream());
[[nodiscard]] Tensor random_gamma(const Shape& shape, std::uint64_t seed, const Tensor& alpha);

/// Poisson with a mean from 0 to 2^62, as i64.
[[nodiscard]] Tensor random_poisson(const Shape& shape, std::uint64_t seed, double rate,
                                    const Stream& stream = default_stream());
[[nodiscard]] Tensor random_poisson(const Shape& shape, std::uint64_t seed, const Tensor& rate);

/// Positions along the last axis of `logits`, as i64, with the probabilities `softmax(logits)`. Its
/// other axes broadcast to the shape.
[[nodiscard]] Tensor random_categorical(const Shape& shape, std::uint64_t seed,
                                        const Tensor& logits);

/// Uniform on `low` to `high - 1`, as i64. The same on every device.
[[nodiscard]] Tensor random_integers(const Shape& shape, std::uint64_t seed, std::int64_t low,
                                     std::int64_t high, const Stream& stream = default_stream());

/// 0 to `count - 1` in a random order, as i64. The same on every device. It costs a sort.
[[nodiscard]] Tensor random_permutation(std::int64_t count, std::uint64_t seed,
                                        const Stream& stream = default_stream());

}  // namespace clade
