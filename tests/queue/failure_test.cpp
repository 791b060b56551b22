#include <clade/raw.hpp>

#include "support/devices.hpp"
#include "support/errors.hpp"
#include "support/fake_driver.hpp"

#include <atomic>
#include <thread>

namespace clade {
namespace {

constexpr Status cause = Status::invalid_sampler;

auto fails_with(Status status) {
  return testing::Throws<Error>(testing::Property(&Error::status, status));
}

class FailedEvent : public testing::Test {
 protected:
  void expect_queue_works() {
    queue_.launch(increment_, Grid{1}, buffer_);
    queue_.fill(buffer_, 5);
    EXPECT_EQ(queue_.read(buffer_).front(), 5);
    queue_.finish();
  }

  Context context_ = test::shared_context();
  Kernel increment_ = test::built_program("kernel void add(global int* x) { ++*x; }").kernel("add");
  Queue queue_{context_};
  Buffer<int> buffer_{context_, std::vector{0}};
  UserEvent gate_{context_};
};

TEST_F(FailedEvent, PassesThroughABarrierInAnOutOfOrderQueue) {
  CLADE_SKIP_IF_FLUSH_BLOCKS();
  if (queue_.device().platform().name().starts_with("Intel")) {
    GTEST_SKIP() << "Intel's runtime crashes after such a barrier has failed";
  }
  const Queue loose(context_, QueueOptions().out_of_order());
  loose.after(gate_).barrier();
  const auto read = loose.read_async(buffer_);
  const Event last = loose.finish_async();
  gate_.fail(cause);
  EXPECT_THAT([&] { read.wait(); }, fails_with(cause));
  EXPECT_THAT([&] { last.wait(); }, fails_with(cause));
}

TEST_F(FailedEvent, StopsAPlainLaunchOnSvm) {
  if (!queue_.device().supports(Feature::coarse_svm)) GTEST_SKIP() << "the device has no SVM";
  gate_.fail(cause);
  EXPECT_THAT([&] { queue_.after(gate_).launch(increment_, Grid{1}, Svm<int>(context_, 1)); },
              fails_with(cause));
}

TEST_F(FailedEvent, ReachesTheEventOfAReplay) {
  const Queue other(context_);
  CommandBuffer recording(other);
  recording.launch(increment_, Grid{1}, buffer_);
  gate_.fail(cause);
  const Event replayed = queue_.after(gate_).replay_async(recording);
  EXPECT_THAT([&] { replayed.wait(); }, fails_with(cause));
  expect_queue_works();
}

TEST_F(FailedEvent, MayBeEndedThroughAWrappedHandle) {
  UserEvent::retain(gate_.native()).reset();
  EXPECT_FALSE(gate_.ready());
  UserEvent::retain(gate_.native()).complete();
  EXPECT_TRUE(gate_.ready());
  EXPECT_THAT([&] { return UserEvent::retain(queue_.marker().native()); },
              test::throws<ArgumentError>("a command's event"));
}

TEST_F(FailedEvent, MayBeEndedThroughTheDriverAfterCommandsWereGiven) {
  queue_.after(gate_).launch(increment_, Grid{1}, buffer_);
  ASSERT_EQ(raw::set_user_event_status(gate_.native(), 0), Status::success);
  EXPECT_EQ(queue_.read(buffer_).front(), 1);
}

Task<Status> status_after(Event event, std::atomic<int>& resumes) {
  Status status = Status::success;
  try {
    co_await event;
  } catch (const Error& error) {
    status = error.status();
  }
  ++resumes;
  co_return status;
}

TEST_F(FailedEvent, ResumesEveryAwaiterBehindItOnceWithItsError) {
  const Queue other(context_);
  const Event direct = queue_.after(gate_).launch_async(increment_, Grid{1}, buffer_);
  const Event next_in_queue = queue_.marker();
  const auto read_elsewhere = other.after(direct).read_async(buffer_);
  std::atomic<int> resumes{0};
  const auto statuses = when_all(status_after(gate_, resumes), status_after(direct, resumes),
                                 status_after(next_in_queue, resumes));
  std::jthread([&] { gate_.fail(cause); }).join();

  EXPECT_EQ(statuses.get(), std::tuple(cause, cause, cause));
  EXPECT_THAT([&] { read_elsewhere.get(); }, fails_with(cause));
  EXPECT_THAT([&] { direct.wait(); }, fails_with(cause));
  EXPECT_EQ(queue_.read(buffer_).front(), 0);
  expect_queue_works();
  EXPECT_EQ(resumes, 3);
}

TEST_F(FailedEvent, CancelsWhatIsGivenBehindItLater) {
  gate_.fail(cause);
  const Event late = queue_.after(gate_).launch_async(increment_, Grid{1}, buffer_);
  std::atomic<int> resumes{0};
  EXPECT_EQ(sync_wait(status_after(late, resumes)), cause);
  EXPECT_THAT([&] { queue_.after(late).read_async(buffer_).get(); }, fails_with(cause));
  EXPECT_THAT([&] { queue_.after(gate_).fill(buffer_, 9); }, fails_with(cause));
  EXPECT_THAT([&] { queue_.after(gate_).launch(increment_, Grid{1}, buffer_); },
              test::throws<Error>("launch \"add\"", "has failed"));
  EXPECT_EQ(queue_.read(buffer_).front(), 0);
  expect_queue_works();
}

TEST_F(FailedEvent, SparesTheVeryNextCommands) {
  for (int round = 0; round < 200; ++round) {
    const UserEvent failing(context_);
    const UserEvent opening(context_);
    queue_.after(failing).write_async(buffer_, std::vector{-1});
    failing.fail(cause);
    queue_.after(opening).write_async(buffer_, std::vector{round});
    const auto read = queue_.read_async(buffer_);
    opening.complete();
    ASSERT_EQ(read.get().front(), round);
  }
}

TEST_F(FailedEvent, IsReportedOnceByFinishForALaunchWithoutAnEvent) {
  queue_.after(gate_).launch(increment_, Grid{1}, buffer_);
  queue_.launch(increment_, Grid{1}, Buffer<int>(context_, std::vector{0}));
  gate_.fail(cause);
  EXPECT_THAT([&] { queue_.finish(); }, fails_with(cause));
  EXPECT_EQ(queue_.read(buffer_).front(), 0);
  expect_queue_works();
}

TEST_F(FailedEvent, EndsACallThatIsBlockedBehindIt) {
  CLADE_SKIP_IF_FLUSH_BLOCKS();
  const auto fail_soon = [](const UserEvent& gate) {
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    gate.fail(cause);
  };
  const std::jthread first(fail_soon, gate_);
  EXPECT_THAT([&] { return queue_.after(gate_).read(buffer_); }, fails_with(cause));

  const UserEvent second_gate(context_);
  queue_.after(second_gate).launch(increment_, Grid{1}, buffer_);
  const std::jthread second(fail_soon, second_gate);
  EXPECT_THAT([&] { queue_.finish(); }, fails_with(cause));
  expect_queue_works();
}

TEST_F(FailedEvent, MayRaceWithCommandsAndWithWorkThatIsRunning) {
  CLADE_SKIP_IF_FLUSH_BLOCKS();
  const Buffer<int> large(context_, 1 << 20);
  for (int round = 0; round < 100; ++round) {
    const UserEvent gate(context_);
    const Event running = queue_.fill_async(large, round);
    const std::jthread failing([&] { gate.fail(cause); });
    EXPECT_THAT([&] { queue_.after(gate).fill_async(buffer_, 1).wait(); }, fails_with(cause));
    // NVIDIA's driver also fails the commands that were waiting ahead of the cancelled one.
    if (!queue_.device().platform().name().starts_with("NVIDIA")) running.wait();
  }
  EXPECT_EQ(queue_.read(buffer_).front(), 0);
}

TEST_F(FailedEvent, MayMeetTheEndOfAnotherEventThatACommandWaitsFor) {
  CLADE_SKIP_IF_FLUSH_BLOCKS();
  for (int round = 0; round < 2000; ++round) {
    const UserEvent failing(context_);
    const UserEvent opening(context_);
    queue_.after(opening).marker();
    const Event both = queue_.after(failing).launch_async(increment_, Grid{1}, buffer_);
    opening.complete();
    const auto until = std::chrono::steady_clock::now() + std::chrono::nanoseconds(round * 20);
    while (std::chrono::steady_clock::now() < until) {
    }
    failing.fail(cause);
    ASSERT_THAT([&] { both.wait(); }, fails_with(cause));
  }
  EXPECT_EQ(queue_.read(buffer_).front(), 0);
}

TEST_F(FailedEvent, FreesACancelledEventUnlessTheDriverMayStillWriteToIt) {
  CLADE_SKIP_IF_FLUSH_BLOCKS();
  const UserEvent other(context_);
  Event cancelled = queue_.after(gate_, other).fill_async(buffer_, 1);
  static std::atomic<raw::cl_event> unreleased;
  unreleased = cancelled.native();
  test::FakeDriver driver;
  driver.replace<raw::Command::release_event>([](raw::cl_event event) {
    if (event == unreleased) unreleased = nullptr;
    return raw::system_table().get<raw::Command::release_event>()(event);
  });
  gate_.fail(cause);
  cancelled.reset();
  other.complete();
  expect_queue_works();

  const Device device = queue_.device();
  const bool is_early_pocl = device.platform().name() == "Portable Computing Language" &&
                             std::stoi(device.info<DeviceInfo::driver_version>()) < 7;
  EXPECT_EQ(unreleased != nullptr, is_early_pocl);
}

TEST_F(FailedEvent, LetsNoLaterCommandOvertakeTheOnesAheadOfIt) {
  CLADE_SKIP_IF_FLUSH_BLOCKS();
  const Program program = test::built_program(R"(kernel void slow(volatile global int* x) {
    for (int round = 0; round < 3000000; ++round) ++*x;
  })");
  const Event ahead = queue_.launch_async(program.kernel("slow"), Grid{1}, buffer_);
  queue_.after(gate_).marker();
  gate_.fail(cause);
  queue_.marker().wait();
  EXPECT_TRUE(ahead.ready());
}

TEST_F(FailedEvent, AUserEventThatIsDroppedFails) {
  Queue doomed(context_);
  doomed.after(gate_).launch(increment_, Grid{1}, buffer_);
  queue_.after(gate_).launch(increment_, Grid{1}, buffer_);
  const Future<void> opened = to_future(gate_);
  doomed.reset();
  gate_.reset();
  EXPECT_THAT([&] { opened.get(); }, fails_with(Status::invalid_event));
  EXPECT_THAT([&] { queue_.finish(); }, fails_with(Status::invalid_event));
}

TEST_F(FailedEvent, ANativeUserEventCountsToo) {
  CLADE_SKIP_IF_FLUSH_BLOCKS();
  const Event foreign = Event::adopt(raw::create_user_event(context_.native(), nullptr));
  const auto behind = when_all(foreign, queue_.after(foreign).fill_async(buffer_, 1));
  ASSERT_EQ(raw::set_user_event_status(foreign.native(), static_cast<int>(cause)), Status::success);
  EXPECT_THROW(behind.get(), Error);
}

}  // namespace
}  // namespace clade
