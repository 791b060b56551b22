#include "run/patterns.hpp"

#include "text.hpp"

#include <algorithm>
#include <cmath>
#include <random>

namespace clade::cli {
namespace {

// The standard fixes the engine's numbers but not its distributions', so none of those is used.
template <class Number>
HostArray numbers_of(Pattern pattern, DType dtype, std::size_t count, std::size_t elements,
                     std::mt19937_64& random) {
  const int bits = 8 * static_cast<int>(size_of(dtype));
  const int digits = dtype == DType::boolean ? 1
                     : std::integral<Number>
                         ? bits - (kind_of(dtype) == DTypeKind::signed_integer ? 1 : 0)
                     : bits == 64 ? 53
                     : bits == 32 ? 24
                                  : 11;
  const std::uint64_t greatest = UINT64_MAX >> (64 - digits);
  HostArray numbers(dtype_of<Number>, {count});
  std::uint64_t index = 0;
  for (Number& number : numbers.values<Number>()) {
    if (pattern == Pattern::ones) {
      number = 1;
    } else if constexpr (std::integral<Number>) {
      number = (pattern == Pattern::iota ? index++ : random() % elements) & greatest;
    } else {
      number = pattern == Pattern::iota
                   ? static_cast<double>(index++)
                   : std::ldexp(static_cast<double>(random() & greatest), -digits);
    }
  }
  return convert(numbers, dtype);
}

}  // namespace

std::optional<Pattern> take_pattern(std::string_view& text) {
  if (take_prefix(text, "zeros:")) return Pattern::zeros;
  if (take_prefix(text, "ones:")) return Pattern::ones;
  if (take_prefix(text, "iota:")) return Pattern::iota;
  if (take_prefix(text, "random:")) return Pattern::random;
  return std::nullopt;
}

void fill_with(Value& value, Pattern pattern, std::uint64_t seed) {
  if (pattern == Pattern::zeros) return;
  std::mt19937_64 random(seed);
  for (const Field& field : value.fields()) {
    const auto make =
        kind_of(field.dtype) == DTypeKind::real ? numbers_of<double> : numbers_of<std::uint64_t>;
    const HostArray numbers =
        make(pattern, field.dtype, value.count() * field.offsets.size(), value.count(), random);
    field.scatter(numbers.bytes(), value.array.bytes());
  }
}

}  // namespace clade::cli
