#include "ops/tunable.hpp"

#include <algorithm>

#include "ops/product/kernels.hpp"
#include "ops/scan/plan.hpp"
#include "ops/sort/plan.hpp"

namespace clade::ops {

Setting choose_setting(const Tunable& tunable, const Hardware& hardware) {
  const std::vector<Setting> candidates = tunable.candidates(hardware);
  const auto is_candidate = [&](const Setting& setting) {
    return std::ranges::find(candidates, setting) != candidates.end();
  };
  if (const auto tuned = hardware.tuned.find(tunable.name);
      tuned != hardware.tuned.end() && is_candidate(tuned->second)) {
    return tuned->second;
  }
  for (const std::string* scope : {&hardware.device, &hardware.architecture, &hardware.vendor}) {
    for (const Tunable::Default& known : tunable.defaults) {
      if (known.scope == *scope && is_candidate(known.setting)) return known.setting;
    }
  }
  return candidates.at(0);
}

std::vector<const Tunable*> all_tunables() {
  return {&large_tiles_tunable(), &small_tiles_tunable(), &direct_tunable(),
          &mma_tunable(),         &tf32x3_tunable(),      &blocked_tunable(),
          &scan_tunable(),        &narrow_sort_tunable(), &wide_sort_tunable()};
}

}  // namespace clade::ops
