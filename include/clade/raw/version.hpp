#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace clade::raw {

/// A version of OpenCL, of OpenCL C or of an extension.
struct Version {
  std::uint32_t major = 0;
  std::uint32_t minor = 0;
  std::uint32_t patch = 0;

  friend constexpr auto operator<=>(const Version&, const Version&) = default;
};

/// The `cl_version` of a version, as `CL_MAKE_VERSION` gives it: 10, 10 and 12 bits.
[[nodiscard]] constexpr std::uint32_t pack_version(Version version) noexcept {
  return (version.major & 0x3FFU) << 22U | (version.minor & 0x3FFU) << 12U |
         (version.patch & 0xFFFU);
}

/// The parts of a `cl_version`.
[[nodiscard]] constexpr Version unpack_version(std::uint32_t packed) noexcept {
  return {.major = packed >> 22U, .minor = packed >> 12U & 0x3FFU, .patch = packed & 0xFFFU};
}

/// "3.0", or "0.9.6" where there is a patch number.
[[nodiscard]] std::string to_string(Version version);

}  // namespace clade::raw
