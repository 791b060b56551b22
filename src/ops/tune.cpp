#include <clade/ops/tune.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>

#include "base/output_file.hpp"
#include "ops/search.hpp"
#include "program/cache_files.hpp"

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

// Finds out before a long search whether its result can be kept.
void check_table(const std::string& path) {
  if (path.empty()) {
    throw ArgumentError("tune: there is no folder for the table; set CLADE_TUNING_FILE");
  }
  static_cast<void>(detail::prepare_cache_folder());
  static_cast<void>(detail::read_tuning_table(path));
  const detail::OutputFile never_committed(path);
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
  const std::string path = tuning_table_path();
  check_table(path);
  std::vector<TunedKernel> stored;
  for (const Tunable* tunable : ops::all_tunables()) {
    if (std::ranges::find(kernels, tunable->name) == kernels.end()) continue;
    std::optional<TunedKernel> tuned = search_settings(stream, *tunable, path, progress);
    if (!tuned) break;
    stored.push_back(std::move(*tuned));
  }
  return stored;
}

std::string tuning_table_path() { return detail::tuning_path(); }

}  // namespace clade
