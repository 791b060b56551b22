#include "ops/tuning/tunable.hpp"

#include <algorithm>

#include "ops/operation.hpp"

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
  std::vector<const Tunable*> all;
  for (const OperationEntry& operation : all_operations()) {
    all.insert(all.end(), operation.tunables.begin(), operation.tunables.end());
  }
  return all;
}

}  // namespace clade::ops
