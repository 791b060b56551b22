#pragma once

// What the examples share. Each ends by comparing its result with one computed on the host, and
// exits with 0 only if they agree.

#include <cmath>
#include <cstddef>
#include <iostream>
#include <string>
#include <string_view>

namespace example {

/// The path of a file in the running example's own folder.
inline std::string file(std::string_view name) {
  return std::string(EXAMPLE_FOLDER "/").append(name);
}

/// Whether two ranges have the same size, and no elements that are further apart than `tolerance`.
template <class Actual, class Expected>
bool are_close(const Actual& actual, const Expected& expected, double tolerance) {
  if (actual.size() != expected.size()) return false;
  for (std::size_t index = 0; index < actual.size(); ++index) {
    const double error = static_cast<double>(actual[index]) - static_cast<double>(expected[index]);
    if (std::isnan(error) || std::abs(error) > tolerance) return false;
  }
  return true;
}

/// Says whether a claim about the result holds, and gives the exit status.
inline int check(bool holds, std::string_view claim) {
  std::cout << (holds ? "ok: " : "FAILED: ") << claim << '\n';
  return holds ? 0 : 1;
}

/// Says why the example cannot run here, and gives the exit status that CTest takes for a skip.
inline int skip(std::string_view reason) {
  std::cout << "skipped: " << reason << '\n';
  return 77;
}

}  // namespace example
