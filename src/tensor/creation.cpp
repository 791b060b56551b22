#include <clade/tensor/creation.hpp>
#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/rearranging.hpp>

#include <fmt/format.h>

#include <algorithm>

#include "graph/axes.hpp"
#include "graph/build.hpp"
#include "tensor/access.hpp"

namespace clade {
namespace {

// For each element of a matrix, its column less its row.
Tensor diagonal_numbers(std::int64_t rows, std::int64_t columns, const Stream& stream) {
  static_cast<void>(graph::checked_element_count({rows, columns}));
  const DType dtype = std::max(rows, columns) > INT32_MAX ? DType::i64 : DType::i32;
  return arange(columns, dtype, stream) - arange(rows, dtype, stream).expand_dims(1);
}

Tensor diagonal_numbers(std::string_view action, const Tensor& x) {
  graph::require_matrices(action, x.shape());
  return diagonal_numbers(x.shape()[-2], x.shape()[-1], x.stream());
}

}  // namespace

Tensor full(const Shape& shape, Scalar value, const Stream& stream) {
  return full(shape, value, value.dtype() == DType::f64 ? stream.default_float() : value.dtype(),
              stream);
}

Tensor full(const Shape& shape, Scalar value, DType dtype, const Stream& stream) {
  return detail::TensorAccess::wrap(graph::constant("full", value, dtype, shape), stream);
}

Tensor zeros(const Shape& shape, const Stream& stream) { return full(shape, 0.0, stream); }

Tensor zeros(const Shape& shape, DType dtype, const Stream& stream) {
  return full(shape, 0, dtype, stream);
}

Tensor ones(const Shape& shape, const Stream& stream) { return full(shape, 1.0, stream); }

Tensor ones(const Shape& shape, DType dtype, const Stream& stream) {
  return full(shape, 1, dtype, stream);
}

Tensor empty(const Shape& shape, const Stream& stream) { return zeros(shape, stream); }

Tensor empty(const Shape& shape, DType dtype, const Stream& stream) {
  return zeros(shape, dtype, stream);
}

Tensor empty_like(const Tensor& model) { return zeros_like(model); }

Tensor full_like(const Tensor& model, Scalar value) {
  return full(model.shape(), value, model.dtype(), model.stream());
}

Tensor zeros_like(const Tensor& model) { return full_like(model, 0); }

Tensor ones_like(const Tensor& model) { return full_like(model, 1); }

Tensor eye(std::int64_t size, const Stream& stream) { return eye(size, size, stream); }

Tensor eye(std::int64_t size, DType dtype, const Stream& stream) {
  return eye(size, size, dtype, stream);
}

Tensor eye(std::int64_t rows, std::int64_t columns, const Stream& stream) {
  return eye(rows, columns, 0, stream);
}

Tensor eye(std::int64_t rows, std::int64_t columns, DType dtype, const Stream& stream) {
  return eye(rows, columns, 0, dtype, stream);
}

Tensor eye(std::int64_t rows, std::int64_t columns, std::int64_t k, const Stream& stream) {
  return eye(rows, columns, k, stream.default_float(), stream);
}

Tensor eye(std::int64_t rows, std::int64_t columns, std::int64_t k, DType dtype,
           const Stream& stream) {
  return (diagonal_numbers(rows, columns, stream) == k).astype(dtype);
}

Tensor tril(const Tensor& x, std::int64_t k) {
  return where(diagonal_numbers("tril", x) <= k, x, false);
}

Tensor triu(const Tensor& x, std::int64_t k) {
  return where(diagonal_numbers("triu", x) >= k, x, false);
}

std::vector<Tensor> meshgrid(const std::vector<Tensor>& coordinates, Indexing indexing) {
  std::vector<Tensor> grids;
  grids.reserve(coordinates.size());
  for (const Tensor& each : coordinates) {
    if (each.rank() != 1) {
      throw ShapeError(fmt::format("meshgrid: each tensor must have rank 1, but one has shape {}",
                                   to_string(each.shape())));
    }
    const std::size_t place = grids.size();
    const bool is_swapped = indexing == Indexing::xy && place < 2 && coordinates.size() > 1;
    const std::size_t axis = is_swapped ? 1 - place : place;
    grids.push_back(each.reshape(graph::vector_shape(coordinates.size(), axis, each.size())));
  }
  return broadcast_arrays(grids);
}

}  // namespace clade
