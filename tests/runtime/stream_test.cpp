#include <clade/runtime.hpp>

#include "runtime/stream_state.hpp"
#include "support/devices.hpp"
#include "support/errors.hpp"

#include <atomic>
#include <chrono>
#include <thread>

namespace clade::test {
namespace {

TEST(Stream, RunsOnTheUsersQueue) {
  const Queue queue(shared_context());
  EXPECT_EQ(Stream(queue).queue(), queue);
  EXPECT_THAT([] { return Stream().queue(); }, throws<ArgumentError>("Stream", "empty"));
}

TEST(Stream, ResetEmptiesOnlyOneHandle) {
  Stream stream(shared_context());
  const Stream copy = stream;
  stream.reset();
  EXPECT_FALSE(stream);
  EXPECT_EQ(copy.context(), shared_context());
}

TEST(Stream, RefusesAnOutOfOrderQueue) {
  const Queue queue(shared_context(), QueueOptions().out_of_order());
  EXPECT_THAT([&] { return Stream(queue); }, throws<ArgumentError>("in-order"));
}

TEST(Stream, ForgetsTheProgramUsedLongestAgo) {
  detail::LruCache<std::string, int> cache;
  for (const char* key : {"a", "b", "c"}) cache.insert(key, key[0]);
  EXPECT_EQ(*cache.find("a"), 'a');
  cache.shrink_to(2);
  EXPECT_EQ(cache.find("b"), nullptr);
  EXPECT_NE(cache.find("a"), nullptr);
}

TEST(Stream, HoldsTheHostBackWhenItIsFarAhead) {
  CLADE_SKIP_IF_FLUSH_BLOCKS();
  constexpr int total = 1500;
  const Stream stream(shared_context());
  const Kernel kernel = built_program("kernel void count(global int* n) { ++*n; }").kernel("count");
  const Buffer<int> counter(shared_context(), std::vector{0});
  const UserEvent gate(shared_context());
  stream.queue().after(gate).marker();
  std::atomic<int> launched = 0;
  std::jthread host([&] {
    const std::array arguments{Argument(counter)};
    for (; launched < total; ++launched)
      detail::StreamState::of(stream).launch(kernel, Grid{1}, arguments);
  });
  // Waits until the host has made no progress for a while.
  for (int seen = -1; seen != launched || seen == 0;) {
    seen = launched;
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
  }
  EXPECT_LT(launched, total);
  gate.complete();
  host.join();
  EXPECT_THAT(stream.queue().read(counter), testing::ElementsAre(total));
}

}  // namespace
}  // namespace clade::test
