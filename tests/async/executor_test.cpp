#include <clade/async.hpp>

#include <gtest/gtest.h>

#include <atomic>
#include <chrono>
#include <cstdio>
#include <thread>

namespace clade {
namespace {

// Not `std::latch`, which can miss its wake-up with MinGW's GCC 12.
void wait_for_zero(const std::atomic<int>& count) {
  while (count != 0) std::this_thread::yield();
}

struct EventLoop final : Executor {
  void post(Work work) override { pending.push_back(std::move(work)); }
  std::vector<Work> pending;
};

Task<std::thread::id> thread_after(Future<void> gate) {
  co_await gate;
  co_return std::this_thread::get_id();
}

TEST(Executor, CoroutinesResumeOnAReplacement) {
  const auto loop = std::make_shared<EventLoop>();
  set_executor(loop);
  Promise<void> gate;
  const auto result = to_future(thread_after(gate.future()));
  EXPECT_EQ(set_executor(nullptr), loop);

  std::thread([&] { gate.set_value(); }).join();
  EXPECT_FALSE(result.ready());
  ASSERT_EQ(loop->pending.size(), 1U);
  loop->pending.front()();
  EXPECT_EQ(result.get(), std::this_thread::get_id());
}

TEST(Executor, ThePoolGrowsWhenItsThreadsBlock) {
  constexpr std::size_t count = 40;
  std::atomic<int> not_running(count);
  Promise<void> gate;
  const Future<void> opened = gate.future();
  std::vector<Future<int>> results(count);
  for (Future<int>& result : results) {
    result = opened.then([&] {
      --not_running;
      wait_for_zero(not_running);
      return 1;
    });
  }
  gate.set_value();
  EXPECT_EQ(when_all(results).get(), std::vector<int>(count, 1));
}

[[noreturn]] void exit_while_work_runs() {
  static std::atomic<int> starting(1);
  executor()->post([] {
    struct Witness {
      ~Witness() { std::fputs("destroyed", stderr); }
    };
    static const Witness made_by_the_work;
    --starting;
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    std::fputs("ended, ", stderr);
  });
  wait_for_zero(starting);
  std::exit(0);
}

TEST(ExecutorDeathTest, RunningWorkEndsBeforeStaticsAreDestroyed) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(exit_while_work_runs(), testing::ExitedWithCode(0), "ended, destroyed");
}

}  // namespace
}  // namespace clade
