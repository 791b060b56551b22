#include "process/process_test.hpp"

namespace clade {
namespace {

using SharedCache = test::ProcessTest;

TEST_F(SharedCache, ServesTheNextRunOfTensors) {
  EXPECT_EQ(output_of("\"$scenario\" tensors && \"$scenario\" tensors"),
            "128 compiled\n128 cached\n");
}

TEST_F(SharedCache, OfSixteenProcessesOneMayBeKilledWhileItWrites) {
  // The first run fills the driver's own cache.
  EXPECT_EQ(output_of(R"(set -e
    CLADE_CACHE_DIR=elsewhere "$scenario" build > /dev/null
    trap 'kill -KILL $(jobs -p) 2> /dev/null || true' EXIT
    "$scenario" stall_while_storing & victim=$!
    until ls -l /proc/$victim/fd 2> /dev/null | grep -q "/cache/#.*deleted"; do
      kill -0 $victim; sleep 0.05
    done
    for _ in $(seq 15); do "$scenario" build >> values & others+=($!); done
    wait ${others[0]}
    kill -KILL $victim
    wait $victim || echo "killed with $?"
    for other in ${others[@]:1}; do wait $other; done
    grep -c '^7 after' values
    "$scenario" build
    ls -A cache | sed 's/.*[.]//' | sort)"),
            "killed with 137\n15\n7 after 0 compilations\nclade\n");
}

TEST_F(SharedCache, AFullDiskStopsNoBuildAndIsLeftClean) {
  EXPECT_EQ(output_of("\"$scenario\" build_on_a_full_disk && ls -A cache"),
            "7 after 1 compilations\n");
}

TEST_F(SharedCache, HasAnEntryAfterAPlainExitThatReportsNoLeak) {
  EXPECT_EQ(output_of("CLADE_LEAKS=1 \"$scenario\" drop_queue && ls -A cache | wc -l"), "1\n");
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
