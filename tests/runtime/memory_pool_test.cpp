#include "runtime/memory_pool.hpp"

#include <clade/raw/table.hpp>

#include "runtime/stream_state.hpp"
#include "support/devices.hpp"
#include "support/errors.hpp"

#include <algorithm>
#include <optional>
#include <thread>

namespace clade::detail {
namespace {

std::shared_ptr<MemoryPool> make_pool(const StreamLimits& limits = {.memory_bytes = 1 << 20,
                                                                    .pooled_bytes = 1 << 20}) {
  auto pool =
      std::make_shared<MemoryPool>(test::shared_context(), Queue(test::shared_context()).device());
  pool->set_limits(limits);
  return pool;
}

TEST(MemoryPool, ReusesABlockOfTheSameClass) {
  const auto pool = make_pool();
  const Buffer<std::byte> first = Block(pool, 10'000).buffer();
  EXPECT_LE(first.size(), 10'000 * 9 / 8);
  const Block again(pool, 10'100);
  EXPECT_EQ(again.buffer(), first);
  EXPECT_NE(Block(pool, 10'100).buffer(), first);
}

TEST(MemoryPool, NeverReusesABlockThatLeft) {
  const auto pool = make_pool();
  Block(pool, 1000).leave_pool();
  EXPECT_EQ(pool->usage().live_bytes + pool->usage().pooled_bytes, 0);
}

TEST(MemoryPool, IsEmptiedBeforeItRunsOut) {
  const auto pool = make_pool({.memory_bytes = 4096, .pooled_bytes = 4096});
  std::optional<Block> block(std::in_place, pool, 3072);
  EXPECT_THAT([&] { Block(pool, 2048); },
              test::throws<OutOfMemory>("2048 bytes", "hold 3072", "limit is 4096"));
  block.reset();
  EXPECT_EQ(pool->usage().pooled_bytes, 3072);
  block.emplace(pool, 2048);
  EXPECT_EQ(pool->usage().pooled_bytes, 0);
  EXPECT_THAT([&] { Block(pool, SIZE_MAX / 2); }, test::throws<OutOfMemory>("largest allocation"));
}

/// Runs `work` on a driver that has no memory for these commands until it gets a buffer back, and
/// tells how often it refused.
int refusals_during(const std::vector<raw::Command>& allocating,
                    const std::function<void()>& work) {
  int refusals = 0;
  bool has_memory = false;
  const raw::ScopedInterceptor full([&, self = std::this_thread::get_id()](raw::Command command) {
    if (std::this_thread::get_id() != self) return Status::success;
    if (command == raw::Command::release_mem_object) has_memory = true;
    if (has_memory || std::ranges::count(allocating, command) == 0) return Status::success;
    ++refusals;
    return Status::mem_object_allocation_failure;
  });
  work();
  return refusals;
}

TEST(MemoryPool, IsEmptiedWhenTheDriverRefusesABuffer) {
  const std::vector creation{raw::Command::create_buffer,
                             raw::Command::create_buffer_with_properties};
  const auto pool = make_pool();
  static_cast<void>(Block(pool, 1024));
  std::optional<Block> block;
  EXPECT_EQ(refusals_during(creation, [&] { block.emplace(pool, 2048); }), 1);
  EXPECT_EQ(pool->usage().pooled_bytes, 0);
  EXPECT_THROW(refusals_during(creation, [&] { Block(pool, 2048); }), OutOfMemory);
  EXPECT_EQ(pool->usage().live_bytes, 2048);
}

TEST(MemoryPool, IsEmptiedWhenTheDriverRefusesACommandWhichThenRunsOnce) {
  StreamState stream{Queue(test::shared_context())};
  const auto expect_retry = [&](raw::Command refused, const std::function<void()>& work) {
    static_cast<void>(Block(stream.pool(), 1024));
    EXPECT_EQ(refusals_during({refused}, work), 1) << to_string(refused);
    EXPECT_EQ(stream.pool()->usage().pooled_bytes, 0) << to_string(refused);
  };
  const Kernel count =
      test::built_program("kernel void count(global int* n) { ++*n; }").kernel("count");
  const Buffer<int> counter(test::shared_context(), 1);
  const Buffer<std::byte> bytes = counter.reinterpret<std::byte>();
  int value = 6;
  const auto host = std::as_writable_bytes(std::span(&value, 1));
  expect_retry(raw::Command::enqueue_write_buffer,
               [&] { std::ignore = stream.upload(host, bytes); });
  expect_retry(raw::Command::enqueue_nd_range_kernel,
               [&] { stream.launch(count, Grid{1}, std::array{Argument(counter)}); });
  expect_retry(raw::Command::enqueue_read_buffer, [&] { stream.download(bytes, host); });
  EXPECT_EQ(value, 7);
}

TEST(MemoryPool, KeepsNoMoreThanItsLimit) {
  const auto pool = make_pool({.memory_bytes = 1 << 20, .pooled_bytes = 2048});
  for (const std::size_t bytes : {1024, 1536, 4096}) static_cast<void>(Block(pool, bytes));
  EXPECT_EQ(pool->usage().pooled_bytes, 1536);
  EXPECT_EQ(pool->usage().peak_bytes, 4096);
}

}  // namespace
}  // namespace clade::detail
