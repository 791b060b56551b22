#include "ops/fft/factors.hpp"

#include <algorithm>
#include <functional>

#include "compiler/arithmetic.hpp"

namespace clade::ops::fft {

std::vector<std::int64_t> prime_factors(std::int64_t number) {
  std::vector<std::int64_t> primes;
  for (std::int64_t prime = 2; prime * prime <= number; ++prime) {
    for (; number % prime == 0; number /= prime) primes.push_back(prime);
  }
  if (number > 1) primes.push_back(number);
  std::ranges::reverse(primes);
  return primes;
}

bool is_smooth(std::int64_t length) {
  for (std::int64_t factor = 2; factor <= largest_prime_radix; ++factor) {
    while (length % factor == 0) length /= factor;
  }
  return length == 1;
}

std::vector<std::int64_t> even_factors(std::int64_t number, std::int64_t most) {
  const std::vector<std::int64_t> primes = prime_factors(number);
  for (std::size_t count = 1;; ++count) {
    std::vector<std::int64_t> factors(count, 1);
    bool fits = true;
    for (const std::int64_t prime : primes) {
      std::int64_t& least = *std::ranges::min_element(factors);
      fits &= least == 1 || least * prime <= most;
      least *= prime;
    }
    if (!fits) continue;
    std::ranges::sort(factors, std::greater<>());
    return factors;
  }
}

std::int64_t next_fast_length(std::int64_t least) {
  std::int64_t best = INT64_MAX;
  for (const std::int64_t start : {2, 6, 10})
    best = std::min(best, start * compiler::ceil_pow2(compiler::ceil_div(least, start)));
  return best;
}

}  // namespace clade::ops::fft
