#include "process/process_test.hpp"

namespace clade {
namespace {

using testing::HasSubstr;

using Exit = test::ProcessTest;

// Without either cache, PoCL is still compiling the kernel when main returns.
const std::string cold_and_watched = "POCL_KERNEL_CACHE=0 CLADE_CACHE_MB=0 CLADE_LEAKS=1 ";

TEST_F(Exit, GlobalsWithWorkInFlightEndCleanlyAndAreNoLeak) {
  output_of(cold_and_watched + "\"$globals\"");
}

TEST_F(Exit, WorkThatNobodyHoldsEndsCleanlyAndIsNoLeak) {
  for (const char* scenario : {"drop_queue", "drop_build", "drop_pool", "stall", "keep_mapping"}) {
    output_of(cold_and_watched + "\"$scenario\" " + scenario);
  }
}

TEST_F(Exit, AWaitInAStaticDestructorThrowsRatherThanHangs) {
  EXPECT_THAT(output_of("\"$scenario\" wait_too_late"), HasSubstr("the program is exiting"));
}

TEST_F(Exit, MayBeCalledOnAnyThread) { output_of("\"$scenario\" exit_on_a_thread"); }

TEST_F(Exit, LeaksAreListedOnlyWhenAskedFor) {
  output_of("\"$scenario\" leak");
  const test::Finished finished = shell("CLADE_LEAKS=1 \"$scenario\" leak");
  EXPECT_EQ(finished.status, 0);
  EXPECT_THAT(finished.err, HasSubstr("2 objects are still alive at exit:\n  Context, made at "));
  EXPECT_THAT(finished.err, HasSubstr("\n  Buffer of 1024 bytes, made at " + finished.out + "\n"));
}

}  // namespace
}  // namespace clade
