#pragma once

#include <cstdint>

namespace clade::raw {

/// True for the enums whose values are bits that combine.
template <class Enum>
inline constexpr bool is_flag_set = false;

/// An enum such as `MemFlags`. `Flags{}` is the empty set.
template <class Flags>
concept FlagSet = is_flag_set<Flags>;

/// The union of two sets.
template <FlagSet Flags>
[[nodiscard]] constexpr Flags operator|(Flags left, Flags right) noexcept {
  return Flags{static_cast<std::uint64_t>(left) | static_cast<std::uint64_t>(right)};
}

/// The intersection of two sets.
template <FlagSet Flags>
[[nodiscard]] constexpr Flags operator&(Flags left, Flags right) noexcept {
  return Flags{static_cast<std::uint64_t>(left) & static_cast<std::uint64_t>(right)};
}

/// Every bit that is not in the set, named or not.
template <FlagSet Flags>
[[nodiscard]] constexpr Flags operator~(Flags flags) noexcept {
  return Flags{~static_cast<std::uint64_t>(flags)};
}

/// Adds bits to a set.
template <FlagSet Flags>
constexpr Flags& operator|=(Flags& left, Flags right) noexcept {
  return left = left | right;
}

/// Keeps only the given bits of a set.
template <FlagSet Flags>
constexpr Flags& operator&=(Flags& left, Flags right) noexcept {
  return left = left & right;
}

/// Whether `flags` has all of `wanted`.
template <FlagSet Flags>
[[nodiscard]] constexpr bool contains(Flags flags, Flags wanted) noexcept {
  return (flags & wanted) == wanted;
}

}  // namespace clade::raw
