#pragma once

#include <clade/base/half.hpp>
#include <clade/base/narrow.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace clade {

/// An OpenCL C vector such as `float4`, with the size and alignment it has on a device. A vector of
/// three lanes has the size of one of four.
template <class T, std::size_t Lanes>
  requires(Lanes == 2 || Lanes == 3 || Lanes == 4 || Lanes == 8 || Lanes == 16)
class alignas(sizeof(T) * (Lanes == 3 ? 4 : Lanes)) Vector {
 public:
  using value_type = T;

  /// All zeros.
  constexpr Vector() = default;

  /// One value for each lane. Throws `ArgumentError` for a number that a lane cannot hold, as a
  /// launch does for a scalar.
  template <class... Values>
    requires(sizeof...(Values) == Lanes && (std::constructible_from<T, Values> && ...))
  constexpr Vector(Values... values)
      : lanes_{detail::checked_cast<T>("make a vector", values)...} {}

  /// The number of lanes.
  [[nodiscard]] static constexpr std::size_t size() noexcept { return Lanes; }

  /// One lane; 0 to 3 are `x`, `y`, `z` and `w` in a kernel.
  constexpr T& operator[](std::size_t lane) noexcept { return lanes_[lane]; }
  constexpr const T& operator[](std::size_t lane) const noexcept { return lanes_[lane]; }

  friend constexpr bool operator==(const Vector& left, const Vector& right) noexcept {
    for (std::size_t lane = 0; lane < Lanes; ++lane) {
      if (left[lane] != right[lane]) return false;
    }
    return true;
  }

 private:
  T lanes_[Lanes == 3 ? 4 : Lanes]{};
};

// OpenCL C's vector types by name: `UInt4` is `uint4`, and `Float16` sixteen floats. The 16-bit
// float is `Half`.

using Char2 = Vector<std::int8_t, 2>;
using Char3 = Vector<std::int8_t, 3>;
using Char4 = Vector<std::int8_t, 4>;
using Char8 = Vector<std::int8_t, 8>;
using Char16 = Vector<std::int8_t, 16>;

using UChar2 = Vector<std::uint8_t, 2>;
using UChar3 = Vector<std::uint8_t, 3>;
using UChar4 = Vector<std::uint8_t, 4>;
using UChar8 = Vector<std::uint8_t, 8>;
using UChar16 = Vector<std::uint8_t, 16>;

using Short2 = Vector<std::int16_t, 2>;
using Short3 = Vector<std::int16_t, 3>;
using Short4 = Vector<std::int16_t, 4>;
using Short8 = Vector<std::int16_t, 8>;
using Short16 = Vector<std::int16_t, 16>;

using UShort2 = Vector<std::uint16_t, 2>;
using UShort3 = Vector<std::uint16_t, 3>;
using UShort4 = Vector<std::uint16_t, 4>;
using UShort8 = Vector<std::uint16_t, 8>;
using UShort16 = Vector<std::uint16_t, 16>;

using Int2 = Vector<std::int32_t, 2>;
using Int3 = Vector<std::int32_t, 3>;
using Int4 = Vector<std::int32_t, 4>;
using Int8 = Vector<std::int32_t, 8>;
using Int16 = Vector<std::int32_t, 16>;

using UInt2 = Vector<std::uint32_t, 2>;
using UInt3 = Vector<std::uint32_t, 3>;
using UInt4 = Vector<std::uint32_t, 4>;
using UInt8 = Vector<std::uint32_t, 8>;
using UInt16 = Vector<std::uint32_t, 16>;

using Long2 = Vector<std::int64_t, 2>;
using Long3 = Vector<std::int64_t, 3>;
using Long4 = Vector<std::int64_t, 4>;
using Long8 = Vector<std::int64_t, 8>;
using Long16 = Vector<std::int64_t, 16>;

using ULong2 = Vector<std::uint64_t, 2>;
using ULong3 = Vector<std::uint64_t, 3>;
using ULong4 = Vector<std::uint64_t, 4>;
using ULong8 = Vector<std::uint64_t, 8>;
using ULong16 = Vector<std::uint64_t, 16>;

using Half2 = Vector<Half, 2>;
using Half3 = Vector<Half, 3>;
using Half4 = Vector<Half, 4>;
using Half8 = Vector<Half, 8>;
using Half16 = Vector<Half, 16>;

using Float2 = Vector<float, 2>;
using Float3 = Vector<float, 3>;
using Float4 = Vector<float, 4>;
using Float8 = Vector<float, 8>;
using Float16 = Vector<float, 16>;

using Double2 = Vector<double, 2>;
using Double3 = Vector<double, 3>;
using Double4 = Vector<double, 4>;
using Double8 = Vector<double, 8>;
using Double16 = Vector<double, 16>;

}  // namespace clade
