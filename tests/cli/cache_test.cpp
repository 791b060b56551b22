#include "cli/command_test.hpp"

#include <cstdlib>

namespace clade {
namespace {

using testing::HasSubstr;

using CacheCommand = test::CommandTest;

TEST_F(CacheCommand, ShowsAndClearsWhatBuildsLeave) {
  output_of({"cache", "clear"});
  folder_.write("k.cl", "kernel void k() {}");
  output_of({"build", "k.cl"});
  EXPECT_THAT(output_of({"cache"}), testing::AllOf(HasSubstr(std::getenv("CLADE_CACHE_DIR")),
                                                   HasSubstr("1 entry"), HasSubstr("1024 MiB")));
  expect_failure({"cache", "wipe"}, 2, "wipe");
  EXPECT_THAT(output_of({"cache", "clear"}), HasSubstr("removed 1 entry"));
  EXPECT_THAT(output_of({"cache"}), HasSubstr("0 entries"));
}

}  // namespace
}  // namespace clade
