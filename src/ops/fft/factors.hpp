#pragma once

#include <cstdint>
#include <vector>

namespace clade::ops::fft {

/// The largest prime that is a radix. Lengths with a larger one take Bluestein's algorithm.
inline constexpr std::int64_t largest_prime_radix = 31;

/// In descending order.
[[nodiscard]] std::vector<std::int64_t> prime_factors(std::int64_t number);

/// Whether all prime factors are radices.
[[nodiscard]] bool is_smooth(std::int64_t length);

/// Few factors of about equal size, in descending order. Only a prime may exceed `most`.
[[nodiscard]] std::vector<std::int64_t> even_factors(std::int64_t number, std::int64_t most);

/// The least even length from `least` on that is a power of two times 1, 3 or 5.
[[nodiscard]] std::int64_t next_fast_length(std::int64_t least);

}  // namespace clade::ops::fft
