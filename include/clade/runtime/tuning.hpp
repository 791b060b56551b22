#pragma once

#include <cstddef>
#include <functional>
#include <string>

// What the searches over Clade's kernels and over your own have in common.
namespace clade {

/// One setting of a kernel, as a search found it.
struct TuningTrial {
  std::string kernel;   ///< Such as "matmul.large".
  std::string setting;  ///< Such as "columns=128 inner=8 rows=128".
  /// Its place among the kernel's settings, from 1. Of a built-in kernel, the first is the
  /// default. 0 is a kernel of your own as it is written.
  std::size_t number = 0;
  std::size_t count = 0;
  double milliseconds = 0;
  /// Why it cannot be used, or empty: it did not build, did not run, or gave a wrong result.
  std::string failure;
};

/// Is told of each trial, and returns false to stop the search.
using TuningProgress = std::function<bool(const TuningTrial&)>;

/// The table's file: `CLADE_TUNING_FILE`, or else `tuning.json` in the disk cache's folder.
[[nodiscard]] std::string tuning_table_path();

}  // namespace clade
