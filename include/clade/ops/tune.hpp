#pragma once

#include <clade/device/device.hpp>

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

namespace clade {

/// One setting of a kernel, as `tune` found it.
struct TuningTrial {
  std::string kernel;   ///< Such as "matmul.large".
  std::string setting;  ///< Such as "columns=128 inner=8 rows=128".
  /// Its place among the kernel's settings, from 1. The first is the built-in default.
  std::size_t number = 0;
  std::size_t count = 0;
  double milliseconds = 0;
  /// Why it cannot be used, or empty: it did not build, did not run, or gave a wrong result.
  std::string failure;
};

/// What `tune` has stored for a kernel.
struct TunedKernel {
  TuningTrial best;
  TuningTrial built_in;
};

/// Is told of each trial, and returns false to stop the search.
using TuningProgress = std::function<bool(const TuningTrial&)>;

/// The names of the kernels that have settings to choose from on a device.
[[nodiscard]] std::vector<std::string> tunable_kernels(const Device& device);

/// Tries every setting of these kernels, checks each one's result, and stores the fastest in the
/// tuning table, for streams made from then on. A kernel is stored as soon as it is done, so
/// stopping loses only the one in hand.
std::vector<TunedKernel> tune(const Device& device, const std::vector<std::string>& kernels,
                              const TuningProgress& progress = {});

/// The table's file: `CLADE_TUNING_FILE`, or else `tuning.json` in the disk cache's folder.
[[nodiscard]] std::string tuning_table_path();

}  // namespace clade
