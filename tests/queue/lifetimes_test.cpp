// OpenCL's rules on what must outlive a command, and on what a callback or a thread may do.

#include <clade/raw.hpp>

#include "support/devices.hpp"
#include "support/errors.hpp"
#include "support/features.hpp"

#include <atomic>
#include <future>

namespace clade {
namespace {

class Lifetimes : public testing::Test {
 protected:
  /// Gives the queue work that outlasts the host's next few calls.
  void keep_busy() {
    queue_.launch(program_.kernel("spin"), Grid{1}, Buffer<std::uint32_t>(context_, 1),
                  test::on_oclgrind() ? 10 : 20'000'000);
  }

  Context context_ = test::shared_context();
  Queue queue_{context_};
  Program program_ = test::built_program(R"(
    kernel void add(global int* x) { ++*x; }
    kernel void spin(volatile global uint* x, int rounds) { while (rounds--) *x = *x * 3 + 1; })");
  Buffer<int> counter_{context_, std::vector{0}};
};

TEST_F(Lifetimes, NothingThatACommandUsesIsReleasedWhileAUserEventHoldsItBack) {
  const UserEvent gate(context_);
  std::atomic<int> releases = 0;
  {
    const Kernel add = program_.kernel("add");
    const Buffer<int> passing(context_, std::vector{4});
    queue_.after(gate).launch(add, Grid{1}, Buffer<int>(context_, 1));
    queue_.launch(add, Grid{1}, passing);
    queue_.copy_async(passing, counter_);
  }
  const std::size_t held = live_count(ObjectKind::buffer);
  const raw::ScopedInterceptor counting([&](raw::Command command) {
    releases +=
        command == raw::Command::release_mem_object || command == raw::Command::release_kernel;
    return Status::success;
  });
  gate.complete();
  EXPECT_EQ(releases, 3);
  EXPECT_EQ(live_count(ObjectKind::buffer), held - 2);
  EXPECT_EQ(queue_.read(counter_).front(), 5);
}

TEST_F(Lifetimes, ACommandBufferThatIsDroppedKeepsItsMemoryUntilItHasRun) {
  CLADE_SKIP_IF_FLUSH_BLOCKS();
  const UserEvent gate(context_);
  const Event foreign = Event::retain(gate.native());  // Behind this, only the recording keeps it.
  const std::size_t before = live_count(ObjectKind::buffer);
  CommandBuffer recording(queue_);
  recording.copy(Buffer<int>(context_, std::vector{7}), counter_);
  if (recording.native() == nullptr) GTEST_SKIP() << "the device has no command buffers";
  queue_.after(foreign).replay(recording);
  recording.reset();
  EXPECT_EQ(live_count(ObjectKind::buffer), before + 1);
  gate.complete();
  EXPECT_EQ(queue_.read(counter_).front(), 7);
}

TEST_F(Lifetimes, ANativeKernelMayCaptureWhatBlocksWhenItIsDestroyed) {
  CLADE_SKIP_WITHOUT(Feature::native_kernels);
  struct Captured {
    Mapping<int> mapping;
    Promise<void> gone;
    ~Captured() {
      mapping.unmap();
      gone.set_value();
    }
  };
  auto captured = std::make_shared<Captured>();
  captured->mapping = queue_.map(counter_);
  const Future<void> gone = captured->gone.future();
  keep_busy();
  queue_.launch_native_async([captured = std::move(captured)] { captured->mapping[0] = 3; });
  gone.wait();
  EXPECT_EQ(queue_.read(counter_).front(), 3);
}

TEST_F(Lifetimes, AQueueThatIsGoneIsNotFlushed) {
  keep_busy();
  const Event last = queue_.launch_async(program_.kernel("add"), Grid{1}, counter_);
  queue_.reset();
  std::atomic<int> flushes = 0;
  const raw::ScopedInterceptor counting([&](raw::Command command) {
    flushes += command == raw::Command::flush;
    return Status::success;
  });
  to_future(last).wait();
  EXPECT_EQ(flushes, 0);
}

TEST_F(Lifetimes, NorIsOneThatAUserEventOrAProfilerOutlives) {
  const Profiler profiler;
  const UserEvent gate(context_);
  const Kernel add = program_.kernel("add");
  queue_.after(gate).marker();
  keep_busy();
  queue_.launch(add, Grid{1}, counter_);
  const Event last = queue_.launch_async(add, Grid{1}, counter_);
  queue_.reset();
  gate.complete();
  std::atomic<int> flushes = 0;
  const raw::ScopedInterceptor counting([&](raw::Command command) {
    flushes += command == raw::Command::flush;
    return Status::success;
  });
  const Future<void> ended = to_future(last);
  EXPECT_THAT(to_string(profiler), testing::ContainsRegex("launch add +2 "));
  ended.wait();
  EXPECT_EQ(flushes, 0);
}

TEST_F(Lifetimes, ACommandThatIsSeenToHaveEndedIsAlsoWaitedFor) {
  const Event added = queue_.launch_async(program_.kernel("add"), Grid{1}, counter_);
  queue_.finish();
  std::atomic<int> waits = 0;
  const raw::ScopedInterceptor counting([&](raw::Command command) {
    waits += command == raw::Command::wait_for_events;
    return Status::success;
  });
  EXPECT_TRUE(added.ready());
  EXPECT_GE(waits, 1);
}

TEST_F(Lifetimes, TwoWrappersOfANativeKernelMayLaunchAtOnce) {
  if (test::on_oclgrind()) GTEST_SKIP() << "Oclgrind runs commands on one thread only";
  const Kernel add = program_.kernel("add");
  const auto count_with = [&](const Kernel& kernel) {
    const Queue queue(context_);
    const Buffer<int> own(context_, std::vector{0});
    for (int launch = 0; launch < 5000; ++launch) queue.launch(kernel, Grid{1}, own);
    return queue.read(own).front();
  };
  auto other = std::async(std::launch::async, count_with, Kernel::retain(add.native()));
  EXPECT_EQ(count_with(add), 5000);
  EXPECT_EQ(other.get(), 5000);
}

}  // namespace
}  // namespace clade
