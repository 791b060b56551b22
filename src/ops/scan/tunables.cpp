#include <clade/ops/scan.hpp>

#include <numeric>

#include "ops/scan/plan.hpp"
#include "ops/tuning/random_trial.hpp"

namespace clade::ops {
namespace {

std::vector<Setting> scan_candidates(const Hardware& hardware) {
  if (hardware.is_cpu()) return {};
  std::vector<Setting> candidates{{{"group", hardware.target.fitting_group(256)}, {"items", 15}}};
  for (const std::int64_t group : {64, 128, 256, 512}) {
    for (const std::int64_t items : {11, 15, 23, 31}) {
      const Setting setting{{"group", group}, {"items", items}};
      // The tile, and a total of up to 8 bytes for each work-item, with room to spare.
      const auto local_bytes = static_cast<std::size_t>(group * (4 * items + 12));
      if (group <= hardware.target.max_group_size && local_bytes <= hardware.target.local_bytes &&
          setting != candidates.front()) {
        candidates.push_back(setting);
      }
    }
  }
  return candidates;
}

Trial make_scan_trial(const Stream& stream) {
  return trial_on_random<std::uint32_t>(
      stream, [](auto& words) { std::partial_sum(words.begin(), words.end(), words.begin()); },
      [stream](const AnyBuffer& input, const AnyBuffer& output) { scan(stream, input, output); });
}

}  // namespace

const Tunable& scan_tunable() {
  static const Tunable tunable{.name = "scan.tiles",
                               .candidates = scan_candidates,
                               .defaults = {{"nvidia", {{"group", 256}, {"items", 31}}}},
                               .make_trial = make_scan_trial};
  return tunable;
}

}  // namespace clade::ops
