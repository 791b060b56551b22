#include <gtest/gtest.h>

#include <atomic>
#include <cstdlib>
#include <thread>

namespace {

// The flag keeps the writes apart in time, but being relaxed, it does not order them.
void race_and_exit() {
  static long value = 0;
  static std::atomic<bool> is_written = false;
  std::thread other([] {
    ++value;
    is_written.store(true, std::memory_order_relaxed);
  });
  while (!is_written.load(std::memory_order_relaxed)) std::this_thread::yield();
  ++value;
  other.join();
  std::exit(value == 2 ? EXIT_SUCCESS : EXIT_FAILURE);
}

TEST(PlantedFaultsDeathTest, FailTheirProcess) { EXPECT_DEATH(race_and_exit(), "data race"); }

}  // namespace
