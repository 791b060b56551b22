#include <clade/raw/generated/core_functions.hpp>

#include "support/errors.hpp"
#include "support/features.hpp"
#include "support/queries.hpp"

namespace clade {
namespace {

using test::throws;

constexpr std::string_view pipe_source = R"(
kernel void produce(write_only pipe int out) { int value = get_global_id(0) * 10; write_pipe(out, &value); }
kernel void consume(read_only pipe int in, global int* got) {
  int value = -1;
  read_pipe(in, &value);
  got[get_global_id(0)] = value;
})";

constexpr std::string_view enqueuing_source = R"(
kernel void parent(global int* x) {
  enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(3),
                 ^{ x[get_global_id(0)] = 5; });
})";

Program built_as_2_0(std::string_view source) {
  Program program = Program::from_source(test::shared_context(), source);
  program.build(BuildOptions().flag("-cl-std=CL2.0"));
  return program;
}

TEST(Pipes, CarryPacketsFromOneKernelToAnother) {
  CLADE_SKIP_WITHOUT(Feature::pipes);
  const Context& context = test::shared_context();
  const Queue queue(context);
  const Program program = built_as_2_0(pipe_source);
  const Pipe<int> pipe(context, 8);
  const Buffer<int> got(context, 4);
  queue.launch(program.kernel("produce"), Grid{4}, pipe);
  queue.launch(program.kernel("consume"), Grid{4}, Pipe<int>::retain(pipe.native()), got);
  EXPECT_THAT(queue.read(got), testing::UnorderedElementsAre(0, 10, 20, 30));
  EXPECT_EQ(pipe.capacity(), 8U);
  test::expect_typed_answers<PipeInfo>(pipe.native());
}

TEST(Pipes, AnAdoptedOneAnswersBothKindsOfQuery) {
  CLADE_SKIP_WITHOUT(Feature::pipes);
  const auto pipe = Pipe<int>::adopt(raw::create_pipe(
      test::shared_context().native(), MemFlags::read_write, sizeof(int), 6, nullptr, nullptr));
  EXPECT_EQ(pipe.info<PipeInfo::max_packets>(), 6U);
  EXPECT_EQ(pipe.info<MemInfo::type>(), MemObjectType::pipe);
  EXPECT_EQ(pipe.info<MemInfo::reference_count>(), 1U);
}

TEST(Pipes, WrongSizesAreRefused) {
  CLADE_SKIP_WITHOUT(Feature::pipes);
  const Context& context = test::shared_context();
  EXPECT_THAT([&] { return Pipe<int>(context, 0); }, throws<ArgumentError>("must hold 1 to"));
  EXPECT_THAT([&] { return AnyPipe(context, 1, ElementType::record(1U << 24U)); },
              throws<ArgumentError>("bytes a packet"));
  EXPECT_THAT([&] { return Pipe<double>::retain(Pipe<int>(context, 1).native()); },
              throws<ArgumentError>("Pipe<double>", "4 bytes"));
}

TEST(DeviceQueues, AKernelEnqueuesOnTheDefaultOne) {
  CLADE_SKIP_WITHOUT(Feature::device_queues);
  const Context& context = test::shared_context();
  const Queue queue(context);
  const auto first = DeviceQueue::default_for(context, context.device());
  const Buffer<int> values(context, std::array{0, 0, 0});
  queue.launch(built_as_2_0(enqueuing_source).kernel("parent"), Grid{1}, values);
  EXPECT_THAT(queue.read(values), testing::ElementsAre(5, 5, 5));
  EXPECT_EQ(queue.info<CommandQueueInfo::device_default>(), first);

  const DeviceQueue second(context, context.device(), 4096);
  EXPECT_EQ(second.info<CommandQueueInfo::size>(), 4096U);
  EXPECT_EQ(second.context(), context);
  EXPECT_EQ(second.device(), context.device());
  second.make_default();
  EXPECT_EQ(queue.info<CommandQueueInfo::device_default>(), second);
  EXPECT_THAT([&] { return Queue::retain(second.native()); }, throws<ArgumentError>("DeviceQueue"));
  EXPECT_THAT([&] { return DeviceQueue::retain(queue.native()); },
              throws<ArgumentError>("host queue"));
}

}  // namespace
}  // namespace clade
