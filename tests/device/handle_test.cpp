#include <clade/raw/generated/core_functions.hpp>

#include "support/devices.hpp"
#include "support/errors.hpp"

namespace clade {
namespace {

std::uint32_t reference_count(raw::cl_context context) {
  std::uint32_t count = 0;
  raw::get_context_info(context, raw::ContextInfo::reference_count, sizeof(count), &count, nullptr);
  return count;
}

TEST(Handle, CopiesShareTheObjectAndAnEmptyOneThrows) {
  Context first(default_device());
  const Context second = first;
  EXPECT_EQ(first, second);
  EXPECT_NE(first, test::shared_context());
  first.reset();
  EXPECT_FALSE(first);
  EXPECT_THAT([&] { return first.device(); }, test::throws<ArgumentError>("Context", "empty"));
  EXPECT_EQ(second.device(), default_device());
}

TEST(Handle, RetainAddsAReferenceAndAdoptTakesOne) {
  const Context context(default_device());
  const std::uint32_t before = reference_count(context.native());
  Context retained = Context::retain(context.native());
  EXPECT_EQ(retained, context);
  EXPECT_EQ(retained.devices(), context.devices());
  EXPECT_EQ(reference_count(context.native()), before + 1);
  retained.reset();

  raw::retain_context(context.native());
  Context::adopt(context.native()).reset();
  EXPECT_EQ(reference_count(context.native()), before);
  EXPECT_THAT([] { return Context::retain(nullptr); }, test::throws<ArgumentError>("null"));
}

TEST(Handle, AnAdoptedBufferOwnsTheReferenceThatItWasGiven) {
  const Context& context = test::shared_context();
  std::array values{1, 2, 3};
  const auto buffer = Buffer<int>::adopt(raw::create_buffer(
      context.native(), MemFlags::copy_host_ptr, sizeof(values), values.data(), nullptr));
  EXPECT_EQ(buffer.info<MemInfo::reference_count>(), 1U);
  EXPECT_THAT(Queue(context).read(buffer), testing::ElementsAre(1, 2, 3));
}

TEST(Handle, ARetainedEventAddsAReferenceAndFollowsTheOriginal) {
  const UserEvent original(test::shared_context());
  const std::uint32_t before = original.info<EventInfo::reference_count>();
  const Event retained = Event::retain(original.native());
  EXPECT_EQ(original.info<EventInfo::reference_count>(), before + 1);
  EXPECT_FALSE(retained.ready());
  original.complete();
  EXPECT_TRUE(retained.ready());
}

TEST(Device, FactsAgreeWithTheDriversAnswers) {
  const Device device = default_device();
  EXPECT_EQ(device.limits().compute_units, device.info<DeviceInfo::max_compute_units>());
  EXPECT_EQ(device.name().find('\0'), std::string::npos);
  EXPECT_THAT(device.info<DeviceInfo::version>(),
              testing::StartsWith("OpenCL " + to_string(device.version())));
  EXPECT_THAT(device.platform().devices(), testing::Contains(device));

  const std::string extensions = device.info<DeviceInfo::extensions>();
  EXPECT_TRUE(device.supports(extensions.substr(0, extensions.find(' '))));
  EXPECT_FALSE(device.supports("cl_khr"));
}

}  // namespace
}  // namespace clade
