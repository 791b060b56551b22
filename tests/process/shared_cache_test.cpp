#include "process/process_test.hpp"

namespace clade {
namespace {

using SharedCache = test::ProcessTest;

TEST_F(SharedCache, ServesTheNextRunOfTensors) {
  EXPECT_EQ(output_of("\"$scenario\" tensors && \"$scenario\" tensors"),
            "128 compiled\n128 cached\n");
}

TEST_F(SharedCache, SixteenProcessesMayRaceBesideAFileThatAKilledOneLeft) {
  // The first run shows the entry's name, and fills the driver's own cache.
  EXPECT_EQ(output_of(R"(set -e
    "$scenario" build
    entry=$(echo cache/*)
    head -c 100 "$entry" > "${entry%.clade}.0.clade-part"
    rm "$entry"
    for _ in $(seq 16); do "$scenario" build >> values & done
    wait
    grep -c '^7 after' values
    "$scenario" build
    ls cache | wc -l)"),
            "7 after 1 compilations\n16\n7 after 0 compilations\n2\n");
}

TEST_F(SharedCache, IsUnderTheUsersCacheFolderAndObeysItsLimit) {
  EXPECT_EQ(output_of(R"(unset CLADE_CACHE_DIR
    export XDG_CACHE_HOME=$PWD/home
    CLADE_CACHE_MB=0 "$scenario" build && ! test -e home/clade
    "$scenario" build && ls home/clade | wc -l)"),
            "7 after 1 compilations\n7 after 1 compilations\n1\n");
}

}  // namespace
}  // namespace clade
