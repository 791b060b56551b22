#pragma once

#include <fmt/core.h>

#include <cstddef>
#include <string_view>

namespace clade::cli {

/// Prints findings as they come, and counts the faults.
class Report {
 public:
  static void good(std::string_view finding) { fmt::print("ok       {}\n", finding); }

  /// Something odd that does not stop any device from working.
  static void warning(std::string_view finding, std::string_view cure) {
    fmt::print("warning  {}\n         cure: {}\n", finding, cure);
  }

  void fault(std::string_view finding, std::string_view cure) {
    fmt::print("FAULT    {}\n         cure: {}\n", finding, cure);
    ++faults_;
  }

  [[nodiscard]] std::size_t faults() const noexcept { return faults_; }

 private:
  std::size_t faults_ = 0;
};

}  // namespace clade::cli
