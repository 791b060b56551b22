#include "support/devices.hpp"
#include "support/errors.hpp"

#include <thread>

namespace clade {
namespace {

using test::throws;

Task<std::thread::id> thread_after(Event event) {
  co_await event;
  co_return std::this_thread::get_id();
}

TEST(UserEvent, ResumesItsAwaiterOffTheThreadThatCompletesIt) {
  const UserEvent gate(test::shared_context());
  const auto resumed_on = to_future(thread_after(gate));
  const auto continued = gate.then([] { return 7; });
  EXPECT_FALSE(gate.ready());
  gate.complete();
  EXPECT_NE(resumed_on.get(), std::this_thread::get_id());
  EXPECT_EQ(continued.get(), 7);
  EXPECT_TRUE(gate.ready());
  EXPECT_EQ(sync_wait(thread_after(gate)), std::this_thread::get_id());
  EXPECT_THAT([&] { gate.complete(); }, throws<Error>("already ended"));
}

TEST(UserEvent, AFailureReachesAwaitersAndWaiters) {
  const UserEvent gate(test::shared_context());
  EXPECT_THAT([&] { gate.fail(Status::success); }, throws<ArgumentError>("not an error"));
  const auto awaited = to_future(thread_after(gate));
  const std::jthread failing([&] { gate.fail(); });
  EXPECT_THAT([&] { awaited.get(); }, throws<Error>("failed"));
  EXPECT_THAT([&] { gate.wait(); }, throws<Error>("failed"));
}

}  // namespace
}  // namespace clade
