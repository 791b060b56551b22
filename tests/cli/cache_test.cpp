#include "cli/command_test.hpp"

#include <cstdlib>

namespace clade {
namespace {

using testing::HasSubstr;

using CacheCommand = test::CommandTest;

TEST_F(CacheCommand, ShowsAndClearsWhatBuildsLeave) {
  output_of({"cache", "clear"});
  folder_.write("k.cl", "kernel void k() {}");
  output_of({"run", "k.cl", "--global", "1"});
  EXPECT_THAT(output_of({"cache"}), testing::AllOf(HasSubstr(std::getenv("CLADE_CACHE_DIR")),
                                                   HasSubstr("1 entry"), HasSubstr("1024 MiB")));
  expect_failure({"cache", "wipe"}, 2, "wipe");
  EXPECT_THAT(output_of({"cache", "clear"}), HasSubstr("removed 1 entry"));
  EXPECT_THAT(output_of({"cache"}), HasSubstr("0 entries"));
}

TEST_F(CacheCommand, ClearsNothingButEntries) {
  const std::string key(32, 'a');
  const std::vector<std::string> others{
      "tuning.json",       "notes.clade", key + ".saved.clade",
      key + " copy.clade", key + ".txt",  std::string(32, 'b') + ".clade/inside"};
  for (const std::string& name : others) folder_.write(name, "mine");
  folder_.write(key + ".clade", "");
  folder_.write(key + ".1f.clade-part", "");
  EXPECT_THAT(test::run_program({"env", "CLADE_CACHE_DIR=.", command_path(), "cache", "clear"},
                                folder_.path())
                  .out,
              HasSubstr("removed 1 entry"));
  for (const std::string& name : others) EXPECT_EQ(folder_.read(name), "mine") << name;
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder_.path()), {}),
            std::ssize(others));
}

}  // namespace
}  // namespace clade
