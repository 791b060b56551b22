#pragma once

#include <clade/base/element_type.hpp>

// Which argument types a parameter accepts. Launches apply these rules when they run, and the
// functions from `clade bind` when they are compiled.
namespace clade::detail {

constexpr bool is_scalar(ElementType type) noexcept {
  return type.kind() == ElementType::Kind::number && type.lanes() == 1;
}

// `char` has either sign in C++, and OpenCL has only `ushort` to store the 16-bit floats in.
constexpr bool lanes_compatible(DType given, DType wanted) noexcept {
  if (given == wanted || (size_of(given) == 1 && size_of(wanted) == 1)) return true;
  if (wanted == DType::u16) return given == DType::f16 || given == DType::bf16;
  return wanted == DType::f16 && given == DType::u16;
}

/// A vector of four lanes has the size and layout of one of three.
constexpr bool is_four_for_three(ElementType given, ElementType wanted) noexcept {
  return given.lanes() == 4 && wanted.lanes() == 3 && given.dtype() == wanted.dtype();
}

/// Whether a pointer to `wanted` accepts memory that holds `given`.
constexpr bool elements_compatible(ElementType given, ElementType wanted) noexcept {
  using Kind = ElementType::Kind;
  if (given == wanted || given.kind() == Kind::untyped || wanted.kind() == Kind::untyped) {
    return true;
  }
  // As in C, a pointer to characters may alias anything.
  if ((is_scalar(wanted) && wanted.size() == 1) || is_four_for_three(given, wanted)) return true;
  if (given.kind() == Kind::record || wanted.kind() == Kind::record) {
    // A struct may be made of scalars.
    if (is_scalar(wanted)) return given.size() % wanted.size() == 0;
    return is_scalar(given) ? wanted.size() % given.size() == 0 : given.size() == wanted.size();
  }
  // Scalars and their vectors are compatible, but vectors of different widths are not.
  return lanes_compatible(given.dtype(), wanted.dtype()) &&
         (given.lanes() == wanted.lanes() || given.lanes() == 1 || wanted.lanes() == 1);
}

/// Whether a host struct can match a device struct that has padding between its members. It cannot
/// if it is aligned to less than the device's `alignment`, since its compiler then pads it less.
constexpr bool padding_compatible(ElementType given, std::size_t alignment) noexcept {
  return given.record_alignment() == 0 || given.record_alignment() >= alignment;
}

/// Whether a pipe of `given` may be passed for one of `wanted`.
constexpr bool packets_compatible(ElementType given, ElementType wanted) noexcept {
  return given.size() == wanted.size() && elements_compatible(given, wanted);
}

/// Whether a value of type `given` may be passed for `wanted`, if its number fits.
constexpr bool value_compatible(ElementType given, ElementType wanted) noexcept {
  using Kind = ElementType::Kind;
  if (is_scalar(given) && wanted.kind() == Kind::record) return false;
  if (given.kind() != Kind::number || wanted.kind() != Kind::number) {
    return given.size() == wanted.size();
  }
  return given == wanted || is_four_for_three(given, wanted) ||
         (is_scalar(given) && is_scalar(wanted));
}

}  // namespace clade::detail
