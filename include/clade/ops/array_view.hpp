#pragma once

#include <clade/graph/shape.hpp>
#include <clade/memory/any_buffer.hpp>

#include <cstdint>

namespace clade::ops {

/// Elements of a buffer, seen as an array: element `[i, j]` is at
/// `offset + i * strides[0] + j * strides[1]`. It shares the buffer, and copies nothing.
class ArrayView {
 public:
  /// A row-major view from the buffer's start. Both constructors throw `ShapeError` if the buffer
  /// is too small.
  ArrayView(const AnyBuffer& buffer, const Shape& shape);
  /// Strides count elements, and may be zero or negative.
  ArrayView(AnyBuffer buffer, Shape shape, Offsets strides, std::int64_t offset = 0);

  /// This view with its last two axes swapped.
  [[nodiscard]] ArrayView matrix_transpose() const;

  [[nodiscard]] const AnyBuffer& buffer() const noexcept { return buffer_; }
  [[nodiscard]] const Shape& shape() const noexcept { return shape_; }
  [[nodiscard]] const Offsets& strides() const noexcept { return strides_; }
  [[nodiscard]] std::int64_t offset() const noexcept { return offset_; }

 private:
  AnyBuffer buffer_;
  Shape shape_;
  Offsets strides_;
  std::int64_t offset_;
};

}  // namespace clade::ops
