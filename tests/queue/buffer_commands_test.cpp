#include "support/devices.hpp"
#include "support/errors.hpp"

namespace clade {
namespace {

using test::throws;
using testing::Each;
using testing::ElementsAre;

class Transfers : public testing::Test {
 public:
  Context context = test::shared_context();
  Queue queue{context};
  Buffer<int> buffer{context, std::vector{1, 2, 3, 4}};
};

TEST_F(Transfers, TouchOnlyTheirRange) {
  queue.write(buffer, std::array{8}, 1);
  queue.fill(buffer, 9, 2, 1);
  const Buffer<int> other(context, 6);
  queue.fill(other, 0);
  queue.copy(buffer, other);
  queue.copy(buffer, other, 1, 5, 1);
  EXPECT_THAT(queue.read(other), ElementsAre(1, 8, 9, 4, 0, 8));
}

TEST_F(Transfers, FillTakesAnElementOfAnySize) {
  using Triple = std::array<int, 3>;
  const Buffer<Triple> triples(context, 5);
  queue.fill_async(triples, {1, 2, 3});
  EXPECT_THAT(queue.read(triples), Each(Triple{1, 2, 3}));
}

TEST_F(Transfers, RefuseABadRangeOrContextAndLoseNothing) {
  std::vector<int> values(5);
  EXPECT_THAT([&] { queue.write_async(buffer, std::move(values)); },
              throws<ArgumentError>("write: 5 elements", "Buffer<int> of 4"));
  EXPECT_EQ(values.size(), 5U);
  EXPECT_THAT([&] { return Queue(Context(context.device())).read(buffer); },
              throws<ArgumentError>("read", "another context"));
}

TEST_F(Transfers, ACopyBetweenABufferAndItsSubBufferMayNotOverlap) {
  const std::size_t step = context.device().limits().sub_buffer_alignment_bytes / sizeof(int);
  const Buffer<int> whole(context, std::vector<int>(3 * step));
  const Buffer<int> part = whole.sub_buffer(step, 2 * step);
  queue.fill(whole, 7, 0, step);
  queue.copy(whole, part, 0, step, step);
  EXPECT_THAT(queue.read(whole, (2 * step) - 1, 2), ElementsAre(0, 7));
  EXPECT_THAT([&] { queue.copy(whole, part, 1, 0, step); }, throws<ArgumentError>("overlap"));
  EXPECT_THAT([&] { queue.copy_rect(whole, Region{1}, {}, part, {}, {}); },
              throws<ArgumentError>("its sub-buffer"));
}

// Under a sanitizer this shows PoCL 7's faults, unless the buffer keeps its sub-buffers.
TEST_F(Transfers, ABufferWorksWhileItsSubBuffersComeAndGo) {
  const std::size_t step = context.device().limits().sub_buffer_alignment_bytes / sizeof(int);
  const Buffer<int> whole(context, 8 * step);
  for (int round = 0; round < 200; ++round) {
    const std::size_t first = (round % 8) * step;
    queue.fill(whole, round);
    queue.fill_async(whole.sub_buffer(first, step), -1);
    queue.fill(whole, 7, first + 1, 1);
    ASSERT_THAT(queue.read(whole, first, 3), ElementsAre(-1, 7, -1));
    ASSERT_THAT(queue.read(whole, (first + step) % whole.size(), 1), ElementsAre(round));
  }
}

TEST_F(Transfers, ASubBufferEndsBeforeItsBuffer) {
  const Buffer<int> whole(context, 64);
  // The buffer does not learn that this one is watched.
  const Future<void> first = Buffer<int>::retain(whole.sub_buffer(0, 1).native()).when_destroyed();
  const Future<void> last = whole.sub_buffer(0, 2).when_destroyed();
  EXPECT_NO_THROW(when_all(first, last).get());
}

TEST_F(Transfers, AnUploadOutlivesItsVectorAndItsEvent) {
  constexpr std::size_t count = 1 << 18;
  const Buffer<int> large(context, 2 * count);
  const UserEvent gate(context);
  std::vector<int> copied(count, 7);
  queue.after(gate).write_async(large, copied);
  queue.write_async(large, std::vector<int>(count, 7), count);
  copied.assign(count, 0);
  gate.complete();
  EXPECT_EQ(queue.read(large), std::vector<int>(2 * count, 7));
}

TEST_F(Transfers, BorrowedMemoryIsUsedInPlace) {
  const std::array source{5, 6};
  std::vector<int> target(3);
  queue.write_async(buffer, borrow(source));
  queue.read_into_async(buffer, borrow(target), 1).wait();
  EXPECT_THAT(target, ElementsAre(6, 3, 4));
  queue.write_async(buffer, borrow(target)).wait();
  EXPECT_THAT(queue.read_async(buffer).get(), ElementsAre(6, 3, 4, 4));
}

TEST_F(Transfers, EmptyOnesWorkAndStillWait) {
  const Buffer<int> empty(context, std::vector<int>());
  queue.fill(empty, 1);
  queue.copy(empty, buffer);
  EXPECT_TRUE(queue.read(empty).empty());
  const UserEvent gate(context);
  const auto values = queue.after(gate).read_async(empty);
  EXPECT_FALSE(values.ready());
  gate.complete();
  EXPECT_TRUE(values.get().empty());
}

}  // namespace
}  // namespace clade
