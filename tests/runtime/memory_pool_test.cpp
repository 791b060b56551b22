#include "runtime/memory_pool.hpp"

#include "support/devices.hpp"
#include "support/errors.hpp"

#include <optional>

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

TEST(MemoryPool, KeepsNoMoreThanItsLimit) {
  const auto pool = make_pool({.memory_bytes = 1 << 20, .pooled_bytes = 2048});
  for (const std::size_t bytes : {1024, 1536, 4096}) static_cast<void>(Block(pool, bytes));
  EXPECT_EQ(pool->usage().pooled_bytes, 1536);
  EXPECT_EQ(pool->usage().peak_bytes, 4096);
}

}  // namespace
}  // namespace clade::detail
