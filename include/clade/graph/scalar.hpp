#pragma once

#include <clade/base/dtype.hpp>

#include <cstdint>

namespace clade {

/// One C++ number of any element type, as an operand or a fill value.
class Scalar {
 public:
  template <Element T>
  Scalar(T value) noexcept : dtype_(dtype_of<T>) {
    if constexpr (std::integral<T>) {
      integer_ = static_cast<std::int64_t>(+value);
      real_ = static_cast<double>(value);
    } else if constexpr (kind_of(dtype_of<T>) == DTypeKind::complex) {
      real_ = value.real();
      imag_ = value.imag();
    } else {
      real_ = static_cast<double>(value);
    }
  }

  /// The dtype of the C++ type that it was made from.
  [[nodiscard]] DType dtype() const noexcept { return dtype_; }
  /// The value of an integer or a `bool`. A `u64` past the range of `int64_t` wraps.
  [[nodiscard]] std::int64_t integer() const noexcept { return integer_; }
  /// The value, or its real part, as the nearest `double`.
  [[nodiscard]] double real() const noexcept { return real_; }
  /// The imaginary part.
  [[nodiscard]] double imag() const noexcept { return imag_; }

 private:
  DType dtype_;
  std::int64_t integer_ = 0;
  double real_ = 0;
  double imag_ = 0;
};

}  // namespace clade
