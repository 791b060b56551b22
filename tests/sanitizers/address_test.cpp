#include <gtest/gtest.h>

#include <cstdlib>
#include <limits>
#include <thread>

namespace {

void write_after_free() {
  int* const value = new int;
  delete value;
  *value = 1;
}

int one_more_than(int value) { return value + 1; }

// The thread takes the last copy of the address with it.
void leak_and_exit() {
  std::thread([] { return new int; }).join();
  std::exit(0);
}

TEST(PlantedFaultsDeathTest, FailTheirProcess) {
  EXPECT_DEATH(write_after_free(), "heap-use-after-free");
  EXPECT_DEATH(one_more_than(std::numeric_limits<int>::max()), "signed integer overflow");
  EXPECT_DEATH(leak_and_exit(), "detected memory leaks");
}

}  // namespace
