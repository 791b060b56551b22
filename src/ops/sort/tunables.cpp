#include <clade/ops/sort.hpp>

#include <algorithm>

#include "ops/scan/group_scan.hpp"
#include "ops/sort/plan.hpp"
#include "ops/tuning/random_trial.hpp"

namespace clade::ops {
namespace {

bool fits_local_memory(const Hardware& hardware, std::int64_t group, std::int64_t bytes_each) {
  // A sub-group's table has 32 bytes for each of its work-items, and without warps it has two
  // tables.
  const std::int64_t tables = has_warps(hardware, group) ? 32 : 64;
  const auto bytes = static_cast<std::size_t>(group * (bytes_each + tables + 4) + 1280);
  return bytes <= hardware.target.local_bytes ||
         (bytes <= extended_local_bytes - 1024 && hardware.has_extended_local_memory());
}

template <class Entry>
std::vector<Setting> sort_candidates(const Hardware& hardware) {
  if (!sorts_in_groups(hardware)) return {};
  constexpr std::int64_t entry_size = sizeof(Entry);
  std::vector<Setting> candidates{
      {{"group", hardware.target.fitting_group(256)}, {"items", 48 / entry_size}}};
  for (const std::int64_t group : {256, 384, 512}) {
    for (const std::int64_t bytes_each : {64, 80, 128, 144}) {
      if (group <= hardware.target.max_group_size &&
          fits_local_memory(hardware, group, bytes_each)) {
        candidates.push_back({{"group", group}, {"items", bytes_each / entry_size}});
      }
    }
  }
  return candidates;
}

template <class Entry>
Trial make_sort_trial(const Stream& stream) {
  return trial_on_random<Entry>(
      stream, [](std::vector<Entry>& keys) { std::ranges::sort(keys); },
      [stream](const AnyBuffer& keys, const AnyBuffer& sorted) { sort(stream, keys, sorted); });
}

}  // namespace

const Tunable& narrow_sort_tunable() {
  static const Tunable tunable{.name = "sort.narrow",
                               .candidates = sort_candidates<std::uint32_t>,
                               .defaults = {{"nvidia", {{"group", 256}, {"items", 32}}}},
                               .make_trial = make_sort_trial<std::uint32_t>};
  return tunable;
}

const Tunable& wide_sort_tunable() {
  static const Tunable tunable{.name = "sort.wide",
                               .candidates = sort_candidates<std::uint64_t>,
                               .defaults = {{"sm_90", {{"group", 512}, {"items", 18}}},
                                            {"nvidia", {{"group", 256}, {"items", 18}}}},
                               .make_trial = make_sort_trial<std::uint64_t>};
  return tunable;
}

}  // namespace clade::ops
