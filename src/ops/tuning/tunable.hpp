#pragma once

#include <clade/runtime/stream.hpp>

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "ops/hardware.hpp"

namespace clade::ops {

/// A problem of typical size, on which settings are compared.
struct Trial {
  /// Enqueues the operation once.
  std::function<void()> run;
  /// Tells whether the last run's result is right, and spoils it for the next.
  std::function<bool()> check;
};

/// A kernel whose best setting depends on the device.
struct Tunable {
  struct Default {
    /// A `Hardware`'s device, architecture or vendor.
    std::string_view scope;
    Setting setting;
  };

  /// Its key in stored tables, such as "matmul.large". It never changes.
  std::string_view name;
  /// The settings that can run on the hardware, the generic default first. None if the hardware
  /// does not use this kernel.
  std::vector<Setting> (*candidates)(const Hardware& hardware);
  std::vector<Default> defaults;
  /// Makes a problem for which this kernel is chosen.
  Trial (*make_trial)(const Stream& stream);
};

/// The first candidate among: what was tuned, the defaults for the device, its architecture and
/// its vendor, and the generic default. There must be a candidate.
[[nodiscard]] Setting choose_setting(const Tunable& tunable, const Hardware& hardware);

/// What `tune` searches.
[[nodiscard]] std::vector<const Tunable*> all_tunables();

}  // namespace clade::ops
