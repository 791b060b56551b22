#pragma once

#include <clade/device/device.hpp>
#include <clade/runtime/tuning.hpp>

#include <string>
#include <vector>

namespace clade {

/// What `tune` has stored for a kernel.
struct TunedKernel {
  TuningTrial best;
  TuningTrial built_in;
};

/// The names of the kernels that have settings to choose from on a device.
[[nodiscard]] std::vector<std::string> tunable_kernels(const Device& device);

/// Tries every setting of these kernels, checks each one's result, and stores the fastest in the
/// tuning table, for streams made from then on. Each kernel is stored as soon as it is done, so
/// stopping loses only the current one.
std::vector<TunedKernel> tune(const Device& device, const std::vector<std::string>& kernels,
                              const TuningProgress& progress = {});

}  // namespace clade
