#pragma once

#include <clade/tensor/tensor.hpp>

#include <cstdint>
#include <utility>
#include <vector>

// These take no memory until they are evaluated, and fuse into what uses them. Their floats are of
// `stream.default_float()` unless a dtype is given.
namespace clade {

/// `value` everywhere, in its own dtype; but a `double` gives the default float.
[[nodiscard]] Tensor full(const Shape& shape, Scalar value,
                          const Stream& stream = default_stream());
[[nodiscard]] Tensor full(const Shape& shape, Scalar value, DType dtype,
                          const Stream& stream = default_stream());

/// Zeros or ones.
[[nodiscard]] Tensor zeros(const Shape& shape, const Stream& stream = default_stream());
[[nodiscard]] Tensor zeros(const Shape& shape, DType dtype,
                           const Stream& stream = default_stream());
[[nodiscard]] Tensor ones(const Shape& shape, const Stream& stream = default_stream());
[[nodiscard]] Tensor ones(const Shape& shape, DType dtype, const Stream& stream = default_stream());

/// A tensor to be filled by updates. Its elements are zeros, and take no memory until it is
/// evaluated.
[[nodiscard]] Tensor empty(const Shape& shape, const Stream& stream = default_stream());
[[nodiscard]] Tensor empty(const Shape& shape, DType dtype,
                           const Stream& stream = default_stream());

/// The same with the shape, dtype and stream of another tensor.
[[nodiscard]] Tensor full_like(const Tensor& model, Scalar value);
[[nodiscard]] Tensor zeros_like(const Tensor& model);
[[nodiscard]] Tensor ones_like(const Tensor& model);
[[nodiscard]] Tensor empty_like(const Tensor& model);

/// From 0, or `start`, up to but not including `stop`: i64 for integers, else floats.
/// An element that the dtype cannot hold throws.
[[nodiscard]] Tensor arange(Scalar stop, const Stream& stream = default_stream());
[[nodiscard]] Tensor arange(Scalar stop, DType dtype, const Stream& stream = default_stream());
[[nodiscard]] Tensor arange(Scalar start, Scalar stop, const Stream& stream = default_stream());
[[nodiscard]] Tensor arange(Scalar start, Scalar stop, DType dtype,
                            const Stream& stream = default_stream());
[[nodiscard]] Tensor arange(Scalar start, Scalar stop, Scalar step,
                            const Stream& stream = default_stream());
[[nodiscard]] Tensor arange(Scalar start, Scalar stop, Scalar step, DType dtype,
                            const Stream& stream = default_stream());

/// Whether `linspace` ends at `stop`, or one step before.
enum class Endpoint : std::uint8_t { included, excluded };

/// `count` evenly spaced numbers, by default with both ends. Integers are rounded down, between
/// ends that must be whole.
[[nodiscard]] Tensor linspace(double start, double stop, std::int64_t count, Endpoint endpoint,
                              const Stream& stream = default_stream());
[[nodiscard]] Tensor linspace(double start, double stop, std::int64_t count, DType dtype,
                              Endpoint endpoint, const Stream& stream = default_stream());
[[nodiscard]] Tensor linspace(double start, double stop, std::int64_t count,
                              const Stream& stream = default_stream());
[[nodiscard]] Tensor linspace(double start, double stop, std::int64_t count, DType dtype,
                              const Stream& stream = default_stream());

/// Ones on the diagonal, or on the one `k` above it, and zeros elsewhere.
[[nodiscard]] Tensor eye(std::int64_t size, const Stream& stream = default_stream());
[[nodiscard]] Tensor eye(std::int64_t size, DType dtype, const Stream& stream = default_stream());
[[nodiscard]] Tensor eye(std::int64_t rows, std::int64_t columns,
                         const Stream& stream = default_stream());
[[nodiscard]] Tensor eye(std::int64_t rows, std::int64_t columns, DType dtype,
                         const Stream& stream = default_stream());
[[nodiscard]] Tensor eye(std::int64_t rows, std::int64_t columns, std::int64_t k,
                         const Stream& stream = default_stream());
[[nodiscard]] Tensor eye(std::int64_t rows, std::int64_t columns, std::int64_t k, DType dtype,
                         const Stream& stream = default_stream());

/// The matrices in the last two axes, with zeros above (`tril`) or below (`triu`) the diagonal that
/// is `k` above the main one.
[[nodiscard]] Tensor tril(const Tensor& x, std::int64_t k = 0);
[[nodiscard]] Tensor triu(const Tensor& x, std::int64_t k = 0);

/// The order of a grid's axes: `ij` keeps that of the coordinates, and `xy` swaps the first two.
enum class Indexing : std::uint8_t { xy, ij };

/// Each vector of coordinates, repeated along the axes of the others.
[[nodiscard]] std::vector<Tensor> meshgrid(const std::vector<Tensor>& coordinates,
                                           Indexing indexing = Indexing::xy);

/// A vector of `Count` tensors that supports structured bindings.
template <std::size_t Count>
struct TensorTuple : std::vector<Tensor> {
  /// For structured bindings.
  template <std::size_t Index>
  [[nodiscard]] Tensor get() const {
    return at(Index);
  }
};

/// The same for a list in braces: `auto [xs, ys] = meshgrid({x, y});`.
template <std::size_t Count>
[[nodiscard]] TensorTuple<Count> meshgrid(const Tensor (&coordinates)[Count],
                                          Indexing indexing = Indexing::xy) {
  return {meshgrid(std::vector<Tensor>(coordinates, coordinates + Count), indexing)};
}

}  // namespace clade

/// \cond
// NOLINTBEGIN(bugprone-std-namespace-modification,cert-dcl58-cpp): the standard asks for these.
template <std::size_t Count>
struct std::tuple_size<clade::TensorTuple<Count>> : std::integral_constant<std::size_t, Count> {};
template <std::size_t Index, std::size_t Count>
struct std::tuple_element<Index, clade::TensorTuple<Count>> : std::type_identity<clade::Tensor> {};
// NOLINTEND(bugprone-std-namespace-modification,cert-dcl58-cpp)
/// \endcond
