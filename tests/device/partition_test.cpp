#include "support/errors.hpp"
#include "support/fake_driver.hpp"
#include "support/features.hpp"

#include <fmt/core.h>

namespace clade {
namespace {

using test::throws;
using testing::ElementsAre;

class Partitions : public testing::Test {
 public:
  void SetUp() override {
    CLADE_SKIP_WITHOUT(Feature::sub_devices);
    if (units < 2) GTEST_SKIP() << "the device has one compute unit";
  }

  Device whole = default_device();
  std::uint32_t units = whole.limits().compute_units;
};

TEST_F(Partitions, EqualPartsKnowTheirParentAndHowTheyWereMade) {
  const std::vector<Device> parts = whole.partition(Partition::Equally{1});
  ASSERT_EQ(parts.size(), units);
  EXPECT_NE(parts[0], parts[1]);
  EXPECT_EQ(parts[1].limits().compute_units, 1U);
  EXPECT_EQ(parts[1].parent(), whole);
  EXPECT_EQ(parts[1].info<DeviceInfo::partition_type>(), Partition::Equally{1});
  EXPECT_FALSE(whole.parent());
  EXPECT_TRUE(whole.info<DeviceInfo::partition_type>().empty());
}

TEST_F(Partitions, TwoPartsShareAContextABufferAndAProgram) {
  const std::vector<Device> parts = whole.partition(Partition::ByCounts{1, 1});
  ASSERT_EQ(parts.size(), 2U);
  EXPECT_EQ(parts[0].info<DeviceInfo::partition_type>(), (Partition::ByCounts{1, 1}));
  const Context context(parts);
  const Program program = Program::from_source(
      context, "kernel void twice(global int* x) { x[get_global_id(0)] *= 2; }");
  program.build();
  const Kernel twice = program.kernel("twice");
  const Buffer<int> values(context, std::array{1, 2, 3});
  const Queue first(context, parts[0]);
  const Queue second(context, parts[1]);
  const Event doubled = first.launch_async(twice, Grid{3}, values);
  second.after(doubled).migrate(values);
  second.launch(twice, Grid{3}, values);
  EXPECT_THAT(second.read(values), ElementsAre(4, 8, 12));
}

TEST_F(Partitions, AnImpossibleRequestGivesTheNumbers) {
  const std::string numbers =
      fmt::format("{} compute units are asked for, but {}", units + 1, units);
  EXPECT_THAT([&] { return whole.partition(Partition::Equally{units + 1}); },
              throws<ArgumentError>(whole.name(), numbers));
  EXPECT_THAT([&] { return whole.partition(Partition::ByCounts{units, 1}); },
              throws<ArgumentError>(numbers));
  EXPECT_THAT([&] { return whole.partition(Partition::Equally{0}); },
              throws<ArgumentError>("cannot have 0 units"));
  EXPECT_THAT([&] { return whole.partition(Partition::ByCounts{1, -1}); },
              throws<ArgumentError>("cannot have -1 units"));
  EXPECT_THAT([&] { return whole.partition(Partition::ByCounts{}); },
              throws<ArgumentError>("no counts"));
}

TEST_F(Partitions, ByAffinityDomain) {
  static std::vector<std::intptr_t> received;
  test::FakeDriver driver;
  test::FakeDriver::answer(DeviceInfo::partition_properties,
                           DevicePartitionProperty::by_affinity_domain);
  test::FakeDriver::answer(DeviceInfo::partition_affinity_domain, DeviceAffinityDomain::l2_cache);
  driver.replace<raw::Command::create_sub_devices>(
      [](auto device, const std::intptr_t* words, auto room, auto parts, auto count) {
        received.assign(words, words + 3);
        return raw::system_table().get<raw::Command::create_sub_devices>()(
            device, Partition::Equally{1}.encode().data(), room, parts, count);
      });
  const Device device = default_device();
  EXPECT_EQ(device.partition(Partition::ByAffinityDomain{DeviceAffinityDomain::l2_cache}).size(),
            units);
  EXPECT_THAT(received, ElementsAre(0x1088, 8, 0));
  EXPECT_THAT(
      [&] { return device.partition(Partition::ByAffinityDomain{DeviceAffinityDomain::numa}); },
      throws<Unsupported>("DOMAIN_NUMA", "are CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE"));
  EXPECT_THAT([&] { return device.partition(Partition::Equally{1}); },
              throws<Unsupported>("only CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN"));
}

}  // namespace
}  // namespace clade
