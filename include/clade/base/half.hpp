#pragma once

#include <cstdint>

namespace clade {

/// An IEEE 754 binary16 number, as OpenCL's `half` stores it. Arithmetic goes through `float`.
class Half {
 public:
  Half() = default;
  /// Rounds to the nearest value, ties to even.
  explicit Half(double value) noexcept;
  operator float() const noexcept;

  /// The number with these bits.
  static constexpr Half from_bits(std::uint16_t bits) noexcept {
    Half result;
    result.bits_ = bits;
    return result;
  }
  [[nodiscard]] constexpr std::uint16_t bits() const noexcept { return bits_; }

 private:
  std::uint16_t bits_ = 0;
};

/// A bfloat16 number: the upper half of a `float`. Arithmetic goes through `float`.
class BFloat16 {
 public:
  BFloat16() = default;
  /// Rounds to the nearest value, ties to even.
  explicit BFloat16(double value) noexcept;
  operator float() const noexcept;

  /// The number with these bits.
  static constexpr BFloat16 from_bits(std::uint16_t bits) noexcept {
    BFloat16 result;
    result.bits_ = bits;
    return result;
  }
  [[nodiscard]] constexpr std::uint16_t bits() const noexcept { return bits_; }

 private:
  std::uint16_t bits_ = 0;
};

}  // namespace clade
