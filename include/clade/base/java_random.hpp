#pragma once

#include <cstdint>

namespace clade {

/// The `clade_java_random` of a kernel, for seeding on the host and keeping in a buffer.
class JavaRandom {
 public:
  /// The generator that Java's `new Random(seed)` makes.
  constexpr explicit JavaRandom(std::int64_t seed = 0) noexcept
      : state_((static_cast<std::uint64_t>(seed) ^ 0x5DEECE66DU) & 0xFFFFFFFFFFFFU) {}

  friend constexpr bool operator==(const JavaRandom&, const JavaRandom&) = default;

 private:
  std::uint64_t state_;
  std::uint64_t spare_gaussian_ = 0;
  std::uint64_t has_spare_gaussian_ = 0;
};

}  // namespace clade
