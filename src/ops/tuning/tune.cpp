#include <clade/ops/tune.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>

#include "ops/tuning/tuner.hpp"
#include "runtime/tuning/tuning_table.hpp"

namespace clade {
namespace {

using ops::Tunable;

std::vector<std::string> kernels_with_settings(const Stream& stream) {
  std::vector<std::string> names;
  for (const Tunable* tunable : ops::all_tunables()) {
    if (!settings_to_try(stream, *tunable).empty()) names.emplace_back(tunable->name);
  }
  return names;
}

}  // namespace

std::vector<std::string> tunable_kernels(const Device& device) {
  return kernels_with_settings(Stream(device));
}

std::vector<TunedKernel> tune(const Device& device, const std::vector<std::string>& kernels,
                              const TuningProgress& progress) {
  const Stream stream(device);
  const std::vector<std::string> known = kernels_with_settings(stream);
  for (const std::string& name : kernels) {
    if (std::ranges::find(known, name) != known.end()) continue;
    throw ArgumentError(fmt::format(R"(tune: "{}" has no tunable kernel "{}"; it has {})",
                                    device.name(), name, fmt::join(known, ", ")));
  }
  const std::string path = detail::writable_table_path();
  std::vector<TunedKernel> stored;
  for (const Tunable* tunable : ops::all_tunables()) {
    if (std::ranges::find(kernels, tunable->name) == kernels.end()) continue;
    std::optional<TunedKernel> tuned = tune_kernel(stream, *tunable, path, progress);
    if (!tuned) break;
    stored.push_back(std::move(*tuned));
  }
  return stored;
}

}  // namespace clade
