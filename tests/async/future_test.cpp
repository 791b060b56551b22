#include <clade/async.hpp>
#include <clade/base/error.hpp>

#include "support/errors.hpp"

#include <thread>

namespace clade {
namespace {

using test::throws;
using testing::ElementsAre;

TEST(Future, GivesTheFirstResultToEveryCopy) {
  Promise<std::string> promise;
  const Future<std::string> future = promise.future();
  EXPECT_FALSE(future.ready());
  const std::jthread producer([&] {
    promise.set_value("first");
    promise.set_value("second");
  });
  EXPECT_EQ(Future(future).get(), "first");
  EXPECT_EQ(future.get(), "first");
}

TEST(Future, TheLastReaderMovesTheValue) {
  std::vector<int> values(100);
  const int* const storage = values.data();
  Promise<std::vector<int>> promise;
  Future<std::vector<int>> future = promise.future();
  promise.set_value(std::move(values));
  EXPECT_EQ(std::move(future).get().data(), storage);
}

struct MarkedError : std::exception {
  explicit MarkedError(std::shared_ptr<int> held) : mark(std::move(held)) {}
  std::shared_ptr<int> mark;
};

// Reads the error at the very moment that it arrives, while its producers are still at work.
bool is_freed_by_its_reader(Future<void> (*pass_on)(Future<void>)) {
  auto mark = std::make_shared<int>();
  const std::weak_ptr<int> watch = mark;
  Promise<void> failing;
  Future<void> failed = pass_on(failing.future());
  Promise<bool> is_freed;
  const Future<bool> answer = is_freed.future();
  detail::FutureAccess::outcome_of(failed).run_when_ready([&] {
    EXPECT_THROW(std::move(failed).get(), MarkedError);
    is_freed.set_value(watch.expired());
  });
  failing.set_from([&] { throw MarkedError(std::move(mark)); });
  return answer.get();
}

TEST(Future, TheLastReaderFreesTheError) {
  using Done = Future<void>;
  EXPECT_TRUE(is_freed_by_its_reader([](Done done) { return done; }));
  EXPECT_TRUE(is_freed_by_its_reader([](Done done) { return std::move(done).then([] {}); }));
  EXPECT_TRUE(is_freed_by_its_reader([](Done done) { return when_all(std::move(done)); }));
  EXPECT_TRUE(is_freed_by_its_reader([](Done done) {
    std::vector<Done> all;
    all.push_back(std::move(done));
    return when_all(std::move(all));
  }));
}

TEST(Future, AnErrorStaysWhileAnyCopyDoes) {
  Promise<void> promise;
  const Future<void> future = promise.future();
  promise.set_error(std::make_exception_ptr(Error("broken")));
  EXPECT_THAT([&] { Future(future).get(); }, throws<Error>("broken"));
  EXPECT_THAT([&] { future.get(); }, throws<Error>("broken"));
}

TEST(Future, AMoveOnlyValueIsTakenOnce) {
  Promise<std::unique_ptr<int>> promise;
  const auto future = promise.future();
  promise.set_value(std::make_unique<int>(3));
  EXPECT_EQ(*future.get(), 3);
  EXPECT_THAT([&] { future.get(); }, throws<Error>("already been taken"));
}

TEST(Future, FailsWhenItsPromiseIsDroppedOrItIsEmpty) {
  EXPECT_THAT([] { Future<int>().get(); }, throws<Error>("empty"));
  const Future<int> orphan = Promise<int>().future();
  EXPECT_THAT([&] { orphan.get(); }, throws<Error>("dropped"));
}

TEST(Future, ContinuationsChainOffTheProducersThread) {
  Promise<int> promise;
  std::thread::id ran_on;
  const auto result = promise.future()
                          .then([&](int value) {
                            ran_on = std::this_thread::get_id();
                            return value + 1;
                          })
                          .then([](int value) { return std::to_string(value); });
  promise.set_value(41);
  EXPECT_EQ(result.get(), "42");
  EXPECT_NE(ran_on, std::this_thread::get_id());
}

TEST(Future, AnErrorSkipsContinuations) {
  Promise<void> promise;
  bool ran = false;
  const auto result = promise.future().then([&] { ran = true; });
  promise.set_error(std::make_exception_ptr(OutOfMemory("full")));
  EXPECT_THAT([&] { result.get(); }, throws<OutOfMemory>("full"));
  EXPECT_FALSE(ran);
}

TEST(WhenAll, KeepsArgumentOrderWhateverOrderTheyEndIn) {
  std::vector<Promise<int>> promises(2);
  const auto all = when_all(std::vector{promises[0].future(), promises[1].future()});
  promises[1].set_value(2);
  EXPECT_FALSE(all.ready());
  promises[0].set_value(1);
  EXPECT_THAT(all.get(), ElementsAre(1, 2));
  EXPECT_TRUE(when_all(std::vector<Future<void>>()).ready());
}

TEST(WhenAll, WaitsForTheRestAfterAnError) {
  Promise<void> failing;
  Promise<void> slow;
  const Future<void> all = when_all(failing.future(), slow.future());
  failing.set_error(std::make_exception_ptr(Error("broken")));
  EXPECT_FALSE(all.ready());
  slow.set_value();
  EXPECT_THAT([&] { all.get(); }, throws<Error>("broken"));
}

}  // namespace
}  // namespace clade
