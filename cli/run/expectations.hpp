#pragma once

#include <clade/runtime/comparison.hpp>

#include "run/job.hpp"
#include "run/selection.hpp"

namespace clade::cli {

/// The numbers that an `--expect` wants in a buffer, or in one member of its structs.
struct Expectation {
  Selection selection;
  HostArray numbers;
};

/// How a result compares with an `Expectation`.
struct CheckResult {
  std::string name;
  std::size_t numbers = 0;
  Mismatches mismatches;
  /// The name of each of the first mismatches, such as "out[3,0]".
  std::vector<std::string> elements;

  /// One line, and one more for each of the first mismatches.
  [[nodiscard]] std::string text() const;
};

/// Reads the job's `--expect` options. A buffer of structs gives one for each member.
[[nodiscard]] std::vector<Expectation> read_expectations(const Job& job,
                                                         std::span<const std::string> words);

/// Compares with a result that has been read back.
[[nodiscard]] CheckResult check_expectation(const Expectation& expected,
                                            std::span<const Value> values, Tolerance tolerance);

}  // namespace clade::cli
