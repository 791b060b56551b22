#include <clade/base/error.hpp>
#include <clade/io/host_array.hpp>

#include "graph/promotion.hpp"
#include "program/scalar.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace clade {
namespace {

std::size_t byte_count(DType dtype, const Shape& shape) {
  const auto count = static_cast<std::uint64_t>(shape.element_count());
  if (count > PTRDIFF_MAX / size_of(dtype)) {
    throw ShapeError(fmt::format("make a host array: {} of {} is more than memory can hold",
                                 to_string(shape), to_string(dtype)));
  }
  return count * size_of(dtype);
}

}  // namespace

HostArray::HostArray(DType dtype, Shape shape)
    : dtype_(dtype), shape_(std::move(shape)), bytes_(byte_count(dtype, shape_)) {}

HostArray::HostArray(DType dtype, Shape shape, std::vector<std::byte> bytes)
    : dtype_(dtype), shape_(std::move(shape)), bytes_(std::move(bytes)) {
  const std::size_t needed = byte_count(dtype, shape_);
  if (bytes_.size() != needed) {
    throw ShapeError(fmt::format("make a host array: {} of {} takes {} bytes, but got {}",
                                 to_string(shape_), to_string(dtype), needed, bytes_.size()));
  }
  // A kernel or NumPy takes any byte but 0 for true; a C++ bool must be 0 or 1.
  if (dtype == DType::boolean) {
    for (std::byte& value : bytes_) value = std::min(value, std::byte{1});
  }
}

void HostArray::require_dtype(DType wanted) const {
  if (wanted != dtype_) {
    throw ArgumentError(fmt::format("view a host array: it holds {}, but {} was asked for",
                                    to_string(dtype_), to_string(wanted)));
  }
}

HostArray convert(const HostArray& array, DType dtype) {
  if (array.dtype() == dtype) {
    return {dtype, array.shape(), {array.bytes().begin(), array.bytes().end()}};
  }
  const auto refusal = [&](std::string_view reason) {
    return ArgumentError(
        fmt::format("convert {} to {}: {}", to_string(array.dtype()), to_string(dtype), reason));
  };
  if (graph::is_complex(array.dtype()) != graph::is_complex(dtype))
    throw refusal("only one is complex");

  HostArray result(dtype, array.shape());
  const DType from = graph::part_dtype(array.dtype());
  const DType to = graph::part_dtype(dtype);
  const std::size_t from_size = size_of(from);
  const std::size_t to_size = size_of(to);
  const std::size_t count = array.bytes().size() / from_size;
  for (std::size_t index = 0; index < count; ++index) {
    const detail::ScalarValue value = detail::load_scalar(from, &array.bytes()[index * from_size]);
    const auto bytes = detail::convert_scalar(value, to);
    if (!bytes || (dtype == DType::boolean && bytes->front() > std::byte{1})) {
      throw refusal(fmt::format("element {} is {}, which does not fit",
                                index / graph::part_count(dtype), detail::scalar_text(value)));
    }
    std::copy_n(bytes->begin(), to_size, &result.bytes()[index * to_size]);
  }
  return result;
}

}  // namespace clade
