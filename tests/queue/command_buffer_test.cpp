#include "support/errors.hpp"
#include "support/features.hpp"

#include <clade/raw/table.hpp>

#include <atomic>

namespace clade {
namespace {

using test::throws;
using testing::ElementsAre;

constexpr std::string_view recorded_source =
    "kernel void advance(global int* x, int factor, global const int* add) {"
    "  int i = get_global_id(0); x[i] = x[i] * factor + add[i]; }";

class CommandBuffers : public testing::Test {
 public:
  // Each replay makes x = (x * 2 + 1) * 3 + 1, and copies its start. Nothing else keeps `ones`.
  [[nodiscard]] CommandBuffer record(const Queue& target) const {
    CommandBuffer commands(target);
    const Buffer<int> ones(context, 3);
    commands.fill(ones, 1);
    commands.launch(step, Grid{3}, values, 2, ones);
    commands.launch(step, Grid{0}, values, 100, ones);
    commands.launch(step, Grid{3}, values, 3, ones);
    commands.copy(values, result, 0, 1, 2);
    return commands;
  }

  Context context = test::shared_context();
  Queue queue{context};
  Kernel step = test::built_program(recorded_source).kernel("advance");
  Buffer<int> values{context, std::array{0, 1, 2}};
  Buffer<int> result{context, std::array{0, 0, 0}};
};

TEST_F(CommandBuffers, ReplayWithTheRecordedArguments) {
  const CommandBuffer commands = record(queue);
  queue.launch(step, Grid{3}, result, 0, result);
  queue.replay(commands);
  queue.replay_async(commands).wait();
  EXPECT_THAT(queue.read(result), ElementsAre(0, 28, 64));
  EXPECT_THAT([&] { commands.fill(values, 0); }, throws<Error>("replayed already"));
}

TEST_F(CommandBuffers, AreOneCommandWhereTheDriverHasThem) {
  CLADE_SKIP_WITHOUT(Feature::command_buffers);
  const CommandBuffer commands = record(queue);
  ASSERT_NE(commands.native(), nullptr);
  const CommandBuffer wrapped = CommandBuffer::retain(queue, commands.native());
  const raw::ScopedInterceptor watch([](raw::Command command) {
    EXPECT_NE(command, raw::Command::enqueue_nd_range_kernel);
    return Status::success;
  });
  queue.replay(wrapped);
  EXPECT_THAT(queue.read(result), ElementsAre(0, 4, 10));
}

TEST_F(CommandBuffers, UseTheDriversOwnUnlessThoseLeak) {
  CLADE_SKIP_WITHOUT(Feature::command_buffers);
  const CommandBuffer commands = record(queue);
  std::atomic<int> native_replays = 0;
  const raw::ScopedInterceptor watch([&](raw::Command command) {
    if (command == raw::Command::enqueue_command_buffer_khr) ++native_replays;
    return Status::success;
  });
  queue.replay(commands);
  EXPECT_THAT(queue.read(result), ElementsAre(0, 4, 10));
  EXPECT_EQ(native_replays, context.device().platform().name() == "Intel(R) OpenCL" ? 0 : 1);
}

TEST_F(CommandBuffers, AreReplayedOneByOneWhereTheDriverRefuses) {
  const raw::ScopedInterceptor refuse([](raw::Command command) {
    return command == raw::Command::command_copy_buffer_khr ||
                   command == raw::Command::finalize_command_buffer_khr
               ? Status::invalid_operation
               : Status::success;
  });
  const CommandBuffer commands = record(queue);
  EXPECT_EQ(commands.native(), nullptr);
  queue.replay(commands);
  EXPECT_THAT(queue.read(result), ElementsAre(0, 4, 10));
}

TEST_F(CommandBuffers, WaitForEventsAndMayBePendingTwice) {
  CLADE_SKIP_IF_FLUSH_BLOCKS();
  const UserEvent gate(context);
  CommandBuffer commands = record(queue);
  const Event first = queue.after(gate).replay_async(commands);
  queue.replay(commands);
  commands.reset();
  EXPECT_FALSE(first.ready());
  gate.complete();
  EXPECT_THAT(queue.read(result), ElementsAre(0, 28, 64));
}

TEST_F(CommandBuffers, KeepTheirOrderOnAnotherQueueThatHasNone) {
  CLADE_SKIP_WITHOUT(Feature::out_of_order_queues);
  const Queue unordered(context, QueueOptions().out_of_order());
  const Event done = unordered.replay_async(record(queue));
  EXPECT_THAT(unordered.after(done).read(result), ElementsAre(0, 4, 10));
}

TEST_F(CommandBuffers, KeepSvmAndFillAnyElement) {
  CLADE_SKIP_WITHOUT(Feature::coarse_svm);
  const CommandBuffer commands(queue);
  commands.fill(values.reinterpret<std::array<int, 3>>(), {1, 2, 3});
  {
    const Svm<int> tens(context, 3);
    queue.fill(tens, 10);
    commands.launch(step, Grid{3}, values, 2, tens);
  }
  queue.replay(commands);
  EXPECT_THAT(queue.read(values), ElementsAre(12, 14, 16));
}

TEST_F(CommandBuffers, AreCheckedWhenRecorded) {
  const CommandBuffer commands(queue);
  EXPECT_THAT([&] { commands.launch(step, Grid{3}, values, 2); }, throws<ArgumentError>("add"));
  EXPECT_THAT([&] { commands.copy(values, result, 2, 0, 2); }, throws<ArgumentError>("position 2"));
  EXPECT_THAT([&] { Queue(Context(context.device())).replay(commands); },
              throws<ArgumentError>("another context"));
  queue.replay_async(commands).wait();
  EXPECT_THAT(queue.read(result), ElementsAre(0, 0, 0));
}

}  // namespace
}  // namespace clade
