#include <clade/base/error.hpp>
#include <clade/io/host_array.hpp>

#include <fmt/core.h>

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
}

void HostArray::require_dtype(DType wanted) const {
  if (wanted != dtype_) {
    throw ArgumentError(fmt::format("view a host array: it holds {}, but {} was asked for",
                                    to_string(dtype_), to_string(wanted)));
  }
}

}  // namespace clade
