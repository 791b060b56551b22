#pragma once

#include <clade/base/dtype.hpp>
#include <clade/graph/shape.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace clade {

/// An array in host memory, in row-major order and the host's byte order.
class HostArray {
 public:
  /// All zeros.
  HostArray(DType dtype, Shape shape);

  /// Takes over `bytes`. Throws `ShapeError` unless they are exactly the shape's elements. For
  /// `boolean`, any byte but 0 becomes 1.
  HostArray(DType dtype, Shape shape, std::vector<std::byte> bytes);

  /// A copy of any contiguous range.
  template <class Range>
  [[nodiscard]] static HostArray from(const Range& values, const Shape& shape) {
    const std::span elements(values);
    const auto bytes = std::as_bytes(elements);
    return {dtype_of<typename decltype(elements)::value_type>, shape, {bytes.begin(), bytes.end()}};
  }

  [[nodiscard]] DType dtype() const noexcept { return dtype_; }
  [[nodiscard]] const Shape& shape() const noexcept { return shape_; }
  [[nodiscard]] std::span<const std::byte> bytes() const noexcept { return bytes_; }
  [[nodiscard]] std::span<std::byte> bytes() noexcept { return bytes_; }

  /// The elements. Throws `ArgumentError` unless `T` has the array's dtype.
  template <Element T>
  [[nodiscard]] std::span<const T> values() const {
    require_dtype(dtype_of<T>);
    return {reinterpret_cast<const T*>(bytes_.data()), bytes_.size() / sizeof(T)};
  }
  template <Element T>
  [[nodiscard]] std::span<T> values() {
    require_dtype(dtype_of<T>);
    return {reinterpret_cast<T*>(bytes_.data()), bytes_.size() / sizeof(T)};
  }

 private:
  void require_dtype(DType wanted) const;

  DType dtype_;
  Shape shape_;
  std::vector<std::byte> bytes_;
};

/// The same values in another dtype, converted as a kernel's scalar arguments are: floats round,
/// and a value out of range or a fraction for an integer throws `ArgumentError`. So does mixing
/// a complex dtype with a real one. A `boolean` is true for any byte but 0, and comes out as 0
/// or 1.
[[nodiscard]] HostArray convert(const HostArray& array, DType dtype);

}  // namespace clade
