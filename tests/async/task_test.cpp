#include <clade/async.hpp>
#include <clade/base/error.hpp>

#include "support/errors.hpp"

namespace clade {
namespace {

Task<int> doubled(Future<int> input) { co_return 2 * co_await input; }
Task<int> identity(int value) { co_return value; }
Task<> hold(std::shared_ptr<int> /*token*/, Future<void> gate) { co_await gate; }

Task<int> refuse() {
  throw ArgumentError("refused");
  co_return 0;
}

Task<std::int64_t> sum_below(int count) {
  std::int64_t total = 0;
  for (int value = 0; value < count; ++value) total += co_await identity(value);
  co_return total;
}

TEST(Task, ResumesWhenWhatItAwaitsEnds) {
  Promise<int> promise;
  const Future<int> result = to_future(doubled(promise.future()));
  EXPECT_FALSE(result.ready());
  promise.set_value(21);
  EXPECT_EQ(result.get(), 42);
}

TEST(Task, ErrorsArriveAtTheAwait) {
  EXPECT_THAT([] { sync_wait(doubled(to_future(refuse()))); },
              test::throws<ArgumentError>("refused"));
}

TEST(Task, ManyAwaitsThatEndAtOnceDoNotGrowTheStack) {
  EXPECT_EQ(sync_wait(sum_below(100'000)), 4'999'950'000);
}

TEST(Task, RunsOnce) {
  Task<int> task = identity(5);
  EXPECT_EQ(sync_wait(task), 5);
  EXPECT_THAT([&] { sync_wait(task); }, test::throws<Error>("Task"));
}

TEST(Task, ReleasesItsParametersBeforeItsResultIsSeenOrIfNeverStarted) {
  const auto token = std::make_shared<int>();
  Promise<void> gate;
  const Future<void> opened = gate.future();
  static_cast<void>(hold(token, opened));
  EXPECT_EQ(token.use_count(), 1);
  const Future<void> result = to_future(hold(token, opened));
  gate.set_value();
  result.get();
  EXPECT_EQ(token.use_count(), 1);
}

TEST(Task, JoinsWithFuturesOfOtherTypes) {
  Promise<void> gate;
  auto all = when_all(identity(1), gate.future(), sum_below(4));
  gate.set_value();
  const auto [first, nothing, third] = sync_wait(all);
  EXPECT_EQ(first, 1);
  EXPECT_EQ(third, 6);
}

}  // namespace
}  // namespace clade
