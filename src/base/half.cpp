#include <clade/base/half.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace clade {
namespace {

constexpr int half_fraction_bits = 10;
constexpr int bfloat_fraction_bits = 7;

// Rounds straight from double, since going through float would round twice.
std::uint16_t encode_16_bit_float(double value, int fraction_bits) {
  const int exponent_bits = 15 - fraction_bits;
  const int min_exponent = 2 - (1 << (exponent_bits - 1));
  const int infinity = ((1 << exponent_bits) - 1) << fraction_bits;
  int magnitude = infinity;
  if (std::isnan(value)) {
    magnitude |= 1 << (fraction_bits - 1);
  } else if (std::isfinite(value)) {
    const int exponent = std::max(std::ilogb(value), min_exponent);
    const double units = std::nearbyint(std::ldexp(std::fabs(value), fraction_bits - exponent));
    // The leading 1 in `units`, and any carry from rounding, adds into the exponent field.
    magnitude =
        std::min(((exponent - min_exponent) << fraction_bits) + static_cast<int>(units), infinity);
  }
  return static_cast<std::uint16_t>((std::signbit(value) ? 0x8000 : 0) | magnitude);
}

}  // namespace

Half::Half(double value) noexcept : bits_(encode_16_bit_float(value, half_fraction_bits)) {}

Half::operator float() const noexcept {
  const std::uint32_t sign = (bits_ & 0x8000U) << 16U;
  const std::uint32_t shifted = (bits_ & 0x7fffU) << 13U;
  if ((bits_ & 0x7c00U) == 0x7c00U) return std::bit_cast<float>(sign | 0x7f800000U | shifted);
  // Scaling moves the exponent from half's bias to float's, and normalises subnormals.
  return std::bit_cast<float>(sign | shifted) * 0x1p112F;
}

BFloat16::BFloat16(double value) noexcept
    : bits_(encode_16_bit_float(value, bfloat_fraction_bits)) {}

BFloat16::operator float() const noexcept {
  return std::bit_cast<float>(static_cast<std::uint32_t>(bits_) << 16U);
}

}  // namespace clade
