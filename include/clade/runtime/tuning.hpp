#pragma once

#include <cstddef>
#include <functional>
#include <string>

// What the tuning of Clade's kernels and the tuning of your own have in common.
namespace clade {

/// The outcome of trying one setting of a kernel.
struct TuningTrial {
  std::string kernel;   ///< Such as "matmul.large".
  std::string setting;  ///< Such as "columns=128 inner=8 rows=128".
  /// The setting's position among the kernel's settings, from 1. For a built-in kernel, 1 is the
  /// default setting. For a kernel of your own, 0 is the kernel as it is written.
  std::size_t number = 0;
  /// The number of the kernel's settings.
  std::size_t count = 0;
  /// The time of one run, if the setting works.
  double milliseconds = 0;
  /// Empty if the setting works. Otherwise it says why it did not build, run or give the right
  /// result.
  std::string failure;
};

/// Called after each trial. Return false to stop the search.
using TuningProgress = std::function<bool(const TuningTrial&)>;

/// The path of the tuning table: `CLADE_TUNING_FILE`, or else `tuning.json` in the disk cache's
/// folder.
[[nodiscard]] std::string tuning_table_path();

}  // namespace clade
