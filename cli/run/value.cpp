#include "run/value.hpp"

#include "usage_error.hpp"

#include <algorithm>

namespace clade::cli {
namespace {

HostArray reinterpreted(const HostArray& array, DType dtype, const Shape& shape) {
  return {dtype, shape, {array.bytes().begin(), array.bytes().end()}};
}

// Copies vectors of three lanes between rows of `from` scalars and rows of `to`.
HostArray with_row_stride(const HostArray& array, std::size_t from, std::size_t to) {
  const std::size_t rows = array.shape().element_count() / from;
  const std::size_t scalar = size_of(array.dtype());
  HostArray result(array.dtype(), {rows, to});
  for (std::size_t row = 0; row < rows; ++row) {
    std::copy_n(&array.bytes()[row * from * scalar], 3 * scalar,
                &result.bytes()[row * to * scalar]);
  }
  return result;
}

}  // namespace

void Value::assign(HostArray contents) {
  const bool is_number = type.kind() == ElementType::Kind::number;
  const bool is_complex = kind_of(contents.dtype()) == DTypeKind::complex;
  shown_dtype = is_number && !is_complex ? type.dtype() : contents.dtype();
  shown_shape = contents.shape();
  if (is_complex) {
    const ElementType pair(contents.dtype());
    if (is_number && (type.dtype() != pair.dtype() || type.lanes() == 3)) {
      throw UsageError("a complex{} array serves {}, not {}", 8 * pair.size(), to_string(pair),
                       to_string(type));
    }
  } else if (contents.dtype() != shown_dtype) {
    contents = convert(contents, shown_dtype);
  }

  const bool has_fourth_lane = shown_shape.rank() > 1 && *(shown_shape.end() - 1) == 4;
  const bool needs_padding = type.lanes() == 3 && !has_fourth_lane;
  const std::size_t given_size = needs_padding ? 3 * size_of(type.dtype()) : type.size();
  if (contents.bytes().size() % given_size != 0) {
    throw UsageError("{} numbers{} are not a whole number of {}", shown_shape.element_count(),
                     is_number ? "" : fmt::format(" of {}", to_string(shown_dtype)),
                     to_string(type));
  }
  array = needs_padding ? with_row_stride(contents, 3, 4) : std::move(contents);
}

HostArray Value::shown() const {
  const bool is_padded = array.shape().element_count() != shown_shape.element_count();
  return reinterpreted(is_padded ? with_row_stride(array, 4, 3) : array, shown_dtype, shown_shape);
}

}  // namespace clade::cli
