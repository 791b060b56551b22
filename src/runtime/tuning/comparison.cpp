#include <clade/base/error.hpp>
#include <clade/runtime/comparison.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "program/scalar.hpp"

namespace clade {
namespace {

using detail::load_scalar;
using detail::ScalarValue;

constexpr std::size_t mismatches_shown = 5;

double as_double(const ScalarValue& value) {
  return std::visit([](auto number) { return static_cast<double>(number); }, value);
}

// Of two numbers of one dtype. Integers of 64 bits that are equal as doubles are still apart.
double distance_between(const ScalarValue& left, const ScalarValue& right) {
  return std::visit(
      [&]<class T>(T one) {
        const T other = std::get<T>(right);
        if constexpr (std::integral<T>) {
          return static_cast<double>(static_cast<std::uint64_t>(std::max(one, other)) -
                                     static_cast<std::uint64_t>(std::min(one, other)));
        } else {
          return std::abs(one - other);
        }
      },
      left);
}

double default_relative_tolerance(DType dtype) {
  if (kind_of(dtype) != DTypeKind::real) return 0;
  return dtype == DType::f64 ? 1e-10 : dtype == DType::f32 ? 1e-4 : 1e-2;
}

// Of those that are finite and not 0.
double median_magnitude(std::span<const std::byte> numbers, DType dtype) {
  std::vector<double> magnitudes;
  for (std::size_t at = 0; at < numbers.size(); at += size_of(dtype)) {
    const double magnitude = std::abs(as_double(load_scalar(dtype, &numbers[at])));
    if (std::isfinite(magnitude) && magnitude != 0) magnitudes.push_back(magnitude);
  }
  if (magnitudes.empty()) return 0;
  const auto middle = magnitudes.begin() + (std::ssize(magnitudes) - 1) / 2;
  std::ranges::nth_element(magnitudes, middle);
  return *middle;
}

std::string number_text(const ScalarValue& value, DType dtype) {
  const bool is_narrow = kind_of(dtype) == DTypeKind::real && dtype != DType::f64;
  return is_narrow ? fmt::format("{}", static_cast<float>(as_double(value)))
                   : detail::scalar_text(value);
}

}  // namespace

Mismatches find_mismatches(std::span<const std::byte> actual, std::span<const std::byte> expected,
                           DType dtype, Tolerance tolerance) {
  const std::size_t size = size_of(dtype);
  if (actual.size() != expected.size() || actual.size() % size != 0 ||
      kind_of(dtype) == DTypeKind::complex) {
    throw ArgumentError(
        fmt::format("compare {} bytes with {}: they are not as many real numbers of {}",
                    actual.size(), expected.size(), to_string(dtype)));
  }
  Mismatches found;
  if (std::ranges::equal(actual, expected)) return found;
  const double relative = tolerance.relative.value_or(default_relative_tolerance(dtype));
  const double absolute =
      tolerance.absolute ? *tolerance.absolute : relative * median_magnitude(expected, dtype);
  for (std::size_t index = 0; index < actual.size() / size; ++index) {
    const ScalarValue got = load_scalar(dtype, &actual[index * size]);
    const ScalarValue wanted = load_scalar(dtype, &expected[index * size]);
    const double magnitude = std::abs(as_double(wanted));
    const bool matches =
        std::isfinite(magnitude)
            ? distance_between(got, wanted) <= absolute + relative * magnitude
            : got == wanted || (std::isnan(magnitude) && std::isnan(as_double(got)));
    if (matches || ++found.count > mismatches_shown) continue;
    found.first.push_back({index, number_text(got, dtype), number_text(wanted, dtype)});
  }
  return found;
}

}  // namespace clade
