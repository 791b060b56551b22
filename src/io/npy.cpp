#include <clade/io/npy.hpp>

#include "base/output_file.hpp"
#include "io/npy.hpp"
#include "io/npy_header.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

namespace clade {
namespace {

// An empty array's other extents must still have a product, since its strides are made from them.
void require_countable(const detail::ByteSource& file, const Shape& shape) {
  try {
    static_cast<void>(shape.element_count());
  } catch (const ShapeError& error) {
    file.fail(error.what());
  }
}

// Divides instead of multiplying, so that no shape can overflow.
void require_data(const detail::ByteSource& file, const detail::NpyHeader& header) {
  if (std::ranges::count(header.shape, 0) > 0) return;
  std::uint64_t arrays_that_fit = file.remaining() / size_of(header.dtype);
  for (const std::int64_t extent : header.shape)
    arrays_that_fit /= static_cast<std::uint64_t>(extent);
  if (arrays_that_fit == 0) {
    file.fail(fmt::format("the file is truncated: its header claims {} of {}, but {} bytes follow",
                          to_string(header.shape), to_string(header.dtype), file.remaining()));
  }
}

void swap_byte_order(HostArray& array) {
  const std::size_t word = size_of(detail::row_of(array.dtype()).part);
  const std::span<std::byte> bytes = array.bytes();
  for (std::size_t first = 0; first < bytes.size(); first += word) {
    std::ranges::reverse(bytes.subspan(first, word));
  }
}

HostArray from_fortran_order(const HostArray& source) {
  const Shape& shape = source.shape();
  HostArray result(source.dtype(), shape);
  if (result.bytes().empty()) return result;

  const auto element = static_cast<std::int64_t>(size_of(source.dtype()));
  std::vector<std::int64_t> strides{element};
  for (const std::int64_t extent : shape) strides.push_back(strides.back() * extent);

  std::vector<std::int64_t> index(shape.rank());
  std::int64_t from = 0;
  for (std::int64_t to = 0; to < std::ssize(result.bytes()); to += element) {
    std::memcpy(&result.bytes()[to], &source.bytes()[from], element);
    for (std::size_t axis = shape.rank(); axis-- > 0;) {
      from += strides[axis];
      if (++index[axis] < shape[axis]) break;
      from -= strides[axis + 1];
      index[axis] = 0;
    }
  }
  return result;
}

}  // namespace

HostArray detail::read_npy(ByteSource& file) {
  const NpyHeader header = read_npy_header(file);
  require_data(file, header);
  require_countable(file, header.shape);

  HostArray array(header.dtype, header.shape);
  file.read(array.bytes());
  if (header.is_byte_swapped) swap_byte_order(array);
  if (header.dtype == DType::boolean) array = convert(array, DType::boolean);
  if (header.is_fortran_order) return from_fortran_order(array);
  return array;
}

HostArray read_npy(const std::string& path) {
  detail::InputFile file(path);
  return detail::read_npy(file);
}

std::string detail::checked_npy_header(const std::string& path, DType dtype, const Shape& shape) {
  if (dtype == DType::bf16)
    fail_to_write<Unsupported>(path, "NumPy has no bf16; convert the array to f32");
  if (shape.rank() > max_npy_rank) {
    fail_to_write<Unsupported>(
        path, fmt::format("it has {} axes, but the limit is {}", shape.rank(), max_npy_rank));
  }
  return make_npy_header(dtype, shape);
}

void write_npy(const std::string& path, const HostArray& array) {
  const std::string header = detail::checked_npy_header(path, array.dtype(), array.shape());
  detail::OutputFile file(path);
  file.write(std::as_bytes(std::span(header)));
  if (array.dtype() == DType::boolean) {
    file.write(convert(array, DType::boolean).bytes());
  } else {
    file.write(array.bytes());
  }
  file.commit();
}

}  // namespace clade
