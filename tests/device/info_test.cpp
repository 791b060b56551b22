#include "support/fake_driver.hpp"
#include "support/features.hpp"
#include "support/queries.hpp"

namespace clade {
namespace {

using test::expect_typed_answers;

TEST(Info, PlatformsDevicesAndContextsAnswerInTheTablesTypes) {
  const Context& context = test::shared_context();
  expect_typed_answers<PlatformInfo>(context.device().platform().native());
  expect_typed_answers<DeviceInfo>(context.device().native());
  expect_typed_answers<ContextInfo>(context.native());
}

TEST(Info, SoDoQueuesEventsAndMemory) {
  const Context& context = test::shared_context();
  const Queue queue(context, QueueOptions().profiling());
  const Buffer<int> buffer(context, 4);
  const Event filled = queue.fill_async(buffer, 1);
  filled.wait();
  expect_typed_answers<CommandQueueInfo>(queue.native());
  expect_typed_answers<EventInfo>(filled.native());
  expect_typed_answers<ProfilingInfo>(filled.native());
  expect_typed_answers<MemInfo>(buffer.native());
  EXPECT_EQ(filled.info<EventInfo::command_type>(), CommandType::fill_buffer);
  EXPECT_EQ(filled.info<EventInfo::command_queue>(), queue);
  EXPECT_EQ(filled.info<ProfilingInfo::end>(), filled.times().ended_ns);
  EXPECT_EQ(queue.info<CommandQueueInfo::context>(), context);
  EXPECT_FALSE(UserEvent(context).info<EventInfo::command_queue>());

  const Image image(context, {}, ImageDescriptor::image2d(2, 2));
  expect_typed_answers<ImageInfo>(image.native());
  expect_typed_answers<SamplerInfo>(Sampler(context).native());
}

TEST(Info, SoDoProgramsAndKernels) {
  const Device device = test::shared_context().device();
  const Program program =
      Program::from_source(test::shared_context(), "kernel void only(constant float* weights) {}");
  program.build();
  const Kernel kernel = program.kernel("only");
  expect_typed_answers<ProgramInfo>(program.native());
  expect_typed_answers<ProgramBuildInfo>(program.native(), device.native());
  expect_typed_answers<KernelInfo>(kernel.native());
  expect_typed_answers<KernelArgInfo>(kernel.native(), 0U);
  expect_typed_answers<KernelWorkGroupInfo>(kernel.native(), device.native());
  EXPECT_EQ(program.info<ProgramBuildInfo::status>(device), BuildStatus::success);
  EXPECT_EQ(kernel.info<KernelInfo::program>(), program);
  EXPECT_EQ(kernel.info<KernelArgInfo::address_qualifier>(0), KernelArgAddressQualifier::constant);
  EXPECT_EQ(kernel.info<KernelWorkGroupInfo::work_group_size>(device),
            kernel.limits(device).max_work_group_size);
  EXPECT_EQ(kernel.info<KernelWorkGroupInfo::preferred_work_group_size_multiple>(device),
            kernel.limits(device).preferred_work_group_multiple);
}

TEST(Info, VersionedListsAgreeWithTheTextOnes) {
  const Device device = default_device();
  if (device.version() < Version{3, 0}) GTEST_SKIP() << "the device is older than OpenCL 3.0";
  EXPECT_EQ(device.info<DeviceInfo::numeric_version>().major, 3U);
  const NamedVersion first = device.info<DeviceInfo::extensions_with_version>().at(0);
  EXPECT_TRUE(device.supports(first.name));
  EXPECT_EQ(device.extension_version(first.name), first.version);
  EXPECT_EQ(device.extension_version("cl_no_such_thing"), std::nullopt);
}

TEST(Info, TheClocksAdvance) {
  CLADE_SKIP_WITHOUT(Feature::timers);
  const Device device = default_device();
  const ClockReading before = device.read_clocks();
  EXPECT_GE(device.read_host_clock_ns(), before.host_ns);
  Queue(test::shared_context()).marker().wait();
  EXPECT_GT(device.read_clocks().device_ns, before.device_ns);
}

TEST(Contexts, TheDriversErrorsReachTheLog) {
  test::FakeDriver driver;
  driver.replace<raw::Command::create_context>(
      [](auto words, auto count, auto members, auto notify, void* data, Status* status) {
        notify("fan stalled\n", nullptr, 0, data);
        return raw::system_table().get<raw::Command::create_context>()(words, count, members,
                                                                       notify, data, status);
      });
  std::string logged;
  const LogSink outer = set_log_sink([&](LogLevel, std::string_view text) { logged = text; });
  const Context context(default_device());
  set_log_sink(outer);
  EXPECT_EQ(logged, "the driver reports: fan stalled");
}

TEST(Contexts, TellWhenTheyAreDestroyed) {
  Context context(default_device());
  if (context.device().version() < Version{3, 0}) GTEST_SKIP() << "that needs OpenCL 3.0";
  const Future<void> destroyed = context.when_destroyed();
  EXPECT_FALSE(destroyed.ready());
  context.reset();
  EXPECT_NO_THROW(destroyed.wait());
}

}  // namespace
}  // namespace clade
