#include "support/devices.hpp"
#include "support/errors.hpp"

#include <atomic>

namespace clade {
namespace {

using test::throws;

TEST(QueuePool, AQueueComesBackOnlyOnceItsWorkHasEnded) {
  const Context& context = test::shared_context();
  const QueuePool pool(context, 2);
  const UserEvent gate(context);
  const Buffer<int> buffer(context, std::vector{0});
  pool.acquire()->after(gate).fill_async(buffer, 7);
  QueueLease held = pool.acquire();
  EXPECT_EQ(pool.available(), 0U);

  Future<QueueLease> first = pool.acquire_async();
  std::ignore = pool.acquire_async();
  Future<QueueLease> third = pool.acquire_async();
  const Future<void> finished = pool.finish_async();
  EXPECT_FALSE(first.ready());
  gate.complete();
  QueueLease lease = std::move(first).get();
  EXPECT_EQ(held->read(buffer).front(), 7);
  EXPECT_NE(*lease, *held);
  EXPECT_FALSE(third.ready());

  lease.reset();
  std::move(third).get().reset();
  EXPECT_FALSE(finished.ready());
  held = QueueLease();
  finished.get();
  EXPECT_EQ(pool.available(), 2U);
}

TEST(QueuePool, AQueueWhoseWorkFailedComesBack) {
  const QueuePool pool(test::shared_context(), 1);
  const UserEvent gate(test::shared_context());
  pool.acquire()->after(gate).marker();
  gate.fail();
  const Buffer<int> buffer(test::shared_context(), std::vector{4});
  EXPECT_EQ(pool.acquire()->read(buffer).front(), 4);
  pool.finish();
}

Task<int> pooled_job(QueuePool pool, int number, std::atomic<std::size_t>& running) {
  const QueueLease queue = co_await pool.acquire_async();
  EXPECT_LE(++running, pool.size());
  const Buffer<int> buffer(queue->context(), 1);
  queue->fill_async(buffer, number);
  const std::vector<int> values = co_await queue->read_async(buffer);
  --running;
  co_return values.front();
}

TEST(QueuePool, BoundsTheJobsOnSeveralContexts) {
  if (test::on_oclgrind()) GTEST_SKIP() << "Oclgrind crashes if two threads run commands at once";
  const QueuePool pool({Queue(test::shared_context()), Queue(Context(default_device()))});
  std::atomic<std::size_t> running{0};
  std::vector<Task<int>> jobs;
  std::vector<int> expected;
  for (int number = 0; number < 50; ++number) {
    jobs.push_back(pooled_job(pool, number, running));
    expected.push_back(number);
  }
  EXPECT_EQ(when_all(std::move(jobs)).get(), expected);
  pool.finish();
}

TEST(QueuePool, SpreadsJobsOverTheDevices) {
  if (!default_device().supports(Feature::sub_devices) ||
      default_device().limits().compute_units < 2) {
    GTEST_SKIP() << "the device cannot be split in two";
  }
  const QueuePool pool(Context(default_device().partition(Partition::ByCounts{1, 1})));
  EXPECT_EQ(pool.size(), 4U);
  {
    const QueueLease first = pool.acquire();
    EXPECT_NE(pool.acquire()->device(), first->device());
  }
  pool.finish();
}

TEST(QueuePool, RefusesMisuse) {
  const Queue queue(test::shared_context());
  EXPECT_THAT([&] { QueuePool(queue.context(), 0); }, throws<ArgumentError>("at least one"));
  EXPECT_THAT([&] { QueuePool({queue, queue}); }, throws<ArgumentError>("twice"));
  EXPECT_THAT([] { QueueLease()->finish(); }, throws<ArgumentError>("empty"));
}

}  // namespace
}  // namespace clade
