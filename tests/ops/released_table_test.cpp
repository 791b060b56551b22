// What a release has written must open in every later one. Add to this table; never change it.

#include "ops/tuning/tunable.hpp"

#include <gtest/gtest.h>

namespace clade {
namespace {

constexpr std::string_view table_of_version_one = R"({
  "format": "clade tuning table",
  "version": 1,
  "devices": {
    "a CPU": {
      "matmul.cpu": {"block_columns": 512, "block_inner": 256, "tile_rows": 8, "tile_vectors": 3}
    },
    "a GPU": {
      "matmul.large": {"columns": 32, "inner": 8, "item_columns": 8, "item_rows": 4, "registers": 0, "rows": 32},
      "matmul.small": {"columns": 32, "inner": 8, "item_columns": 8, "item_rows": 4, "registers": 0, "rows": 32},
      "matmul.skinny": {"item_rows": 8, "item_vectors": 2, "unroll": 8},
      "matmul.mma": {"columns": 64, "rows": 128, "stages": 3, "warp_columns": 32, "warp_rows": 64},
      "matmul.tf32x3": {"columns": 128, "rows": 64, "stages": 3, "warp_columns": 32, "warp_rows": 64},
      "scan.tiles": {"group": 512, "items": 15},
      "sort.narrow": {"group": 512, "items": 36},
      "sort.wide": {"group": 512, "items": 18}
    }
  }
})";

TEST(ReleasedTable, OfVersionOneStillChoosesEverySetting) {
  std::size_t chosen = 0;
  for (const auto& [device, settings] : detail::parse_tuning_table(table_of_version_one)) {
    ops::Hardware hardware;
    hardware.target = {.family = device == "a CPU" ? compiler::Family::cpu : compiler::Family::gpu,
                       .max_group_size = 1024,
                       .local_bytes = 49152,
                       .vector_width = 16,
                       .inline_ptx = device == "a GPU"};
    hardware.probe = [](const ops::Hardware&, ops::Ptx) { return true; };
    hardware.tuned = settings;
    for (const ops::Tunable* tunable : ops::all_tunables()) {
      const auto stored = settings.find(tunable->name);
      if (stored == settings.end()) continue;
      EXPECT_EQ(ops::choose_setting(*tunable, hardware), stored->second) << tunable->name;
      ++chosen;
    }
  }
  EXPECT_EQ(chosen, 9U);
}

}  // namespace
}  // namespace clade
