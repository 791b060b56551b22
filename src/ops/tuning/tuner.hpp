#pragma once

#include <clade/ops/tune.hpp>

#include <optional>
#include <string>
#include <vector>

#include "ops/tuning/tunable.hpp"

namespace clade::ops {

/// A kernel's candidates on a stream's device, with the built-in default first.
[[nodiscard]] std::vector<Setting> settings_to_try(const Stream& stream, const Tunable& tunable);

/// Times every candidate, and stores the fastest one with a correct result in the table at `path`.
/// It gives nothing if `progress` stops it.
[[nodiscard]] std::optional<TunedKernel> tune_kernel(const Stream& stream, const Tunable& tunable,
                                                     const std::string& path,
                                                     const TuningProgress& progress);

}  // namespace clade::ops
