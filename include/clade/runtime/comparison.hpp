#pragma once

#include <clade/base/dtype.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace clade {

/// A number matches if it is within `absolute + relative * |expected|`. NaN matches NaN.
struct Tolerance {
  /// By default 1e-2 for 16-bit floats, 1e-4 for `float`, 1e-10 for `double`, and 0 for integers.
  std::optional<double> relative{};
  /// By default `relative` times the median magnitude of the expected numbers, which allows for a
  /// sum that comes out near 0.
  std::optional<double> absolute{};
};

/// Where two arrays differ.
struct Mismatches {
  /// One mismatch: its position in elements, and both numbers as text.
  struct Example {
    std::size_t index = 0;
    std::string actual;
    std::string expected;
  };

  /// The number of elements that do not match.
  std::size_t count = 0;
  /// The first five mismatches.
  std::vector<Example> first;
};

/// Compares two arrays of numbers, element by element. Throws `ArgumentError` if their sizes differ
/// or the dtype is complex.
[[nodiscard]] Mismatches find_mismatches(std::span<const std::byte> actual,
                                         std::span<const std::byte> expected, DType dtype,
                                         Tolerance tolerance = {});

}  // namespace clade
