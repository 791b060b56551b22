#pragma once

#include <clade/base/dtype.hpp>
#include <clade/base/vector.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace clade {

/// The type of a buffer's elements or of a kernel's argument, as a run-time value.
class ElementType {
 public:
  enum class Kind : std::uint8_t {
    untyped,  ///< Bytes of any meaning, never checked against a kernel.
    number,   ///< A scalar or a vector.
    record    ///< A struct, of which only the size and the alignment are known.
  };

  /// Untyped bytes.
  constexpr ElementType() = default;

  /// A scalar, or a vector of 2, 3, 4, 8 or 16 lanes. A complex number is two lanes.
  constexpr ElementType(DType dtype, std::size_t lanes = 1) noexcept
      : kind_(Kind::number),
        dtype_(detail::row_of(dtype).part),
        lanes_(
            static_cast<std::uint8_t>(kind_of(dtype) == DTypeKind::complex ? 2 * lanes : lanes)) {}

  /// A struct of `size` bytes. An alignment of 0 is not known.
  [[nodiscard]] static constexpr ElementType record(std::size_t size,
                                                    std::size_t alignment = 0) noexcept {
    ElementType type;
    type.kind_ = Kind::record;
    for (; alignment != 0; alignment /= 2) ++type.alignment_width_;
    type.record_size_ = static_cast<std::uint32_t>(size);
    return type;
  }

  /// The built-in OpenCL C type of this name, such as "uint" or "float4", if there is one.
  [[nodiscard]] static std::optional<ElementType> from_name(std::string_view name);

  [[nodiscard]] constexpr Kind kind() const noexcept { return kind_; }
  /// The type of one lane of a number.
  [[nodiscard]] constexpr DType dtype() const noexcept { return dtype_; }
  /// The lanes of a vector; 1 for anything else.
  [[nodiscard]] constexpr std::size_t lanes() const noexcept { return lanes_; }
  /// The bytes that one element takes; 1 if untyped.
  [[nodiscard]] constexpr std::size_t size() const noexcept {
    if (kind_ != Kind::number) return record_size_;
    return size_of(dtype_) * (lanes_ == 3 ? 4 : lanes());
  }

  /// The alignment of a struct, or 0 if it is not known.
  [[nodiscard]] constexpr std::size_t record_alignment() const noexcept {
    return (std::size_t{1} << alignment_width_) / 2;
  }

  /// Structs are equal if their sizes are.
  friend constexpr bool operator==(const ElementType& left, const ElementType& right) noexcept {
    return left.kind_ == right.kind_ && left.dtype_ == right.dtype_ &&
           left.lanes_ == right.lanes_ && left.record_size_ == right.record_size_;
  }

 private:
  Kind kind_ = Kind::untyped;
  DType dtype_ = DType::u8;
  std::uint8_t lanes_ = 1;
  std::uint8_t alignment_width_ = 0;
  std::uint32_t record_size_ = 1;
};

/// The OpenCL C spelling, such as "float4"; otherwise "12-byte struct" or "byte".
[[nodiscard]] std::string to_string(ElementType type);

/// A type that means the same when its bytes are copied to a device.
template <class T>
concept DeviceCopyable = std::is_trivially_copyable_v<T> && !std::is_pointer_v<T> &&
                         !std::is_member_pointer_v<T> && !std::is_same_v<T, long double>;

/// The element type of `T`. An enumeration counts as its underlying type; `std::byte` is untyped.
template <class T>
inline constexpr ElementType element_type_of = [] {
  // NOLINTBEGIN(bugprone-branch-clone): discarded branches all look alike to the check.
  if constexpr (Element<T>) {
    return ElementType(dtype_of<T>);
  } else if constexpr (std::is_enum_v<T>) {
    constexpr ElementType underlying = dtype_of<std::underlying_type_t<T>>;
    return std::is_same_v<T, std::byte> ? ElementType() : underlying;
  } else {
    return ElementType::record(sizeof(T), alignof(T));
  }
  // NOLINTEND(bugprone-branch-clone)
}();

template <class T, std::size_t Lanes>
inline constexpr ElementType element_type_of<Vector<T, Lanes>> = ElementType(dtype_of<T>, Lanes);

}  // namespace clade
