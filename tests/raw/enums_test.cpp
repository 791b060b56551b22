#include <clade/raw.hpp>

#include <gmock/gmock.h>

namespace clade::raw {
namespace {

template <class Left, class Right>
concept Combinable = requires(Left left, Right right) { left | right; };

static_assert(Combinable<MemFlags, MemFlags>);
static_assert(!Combinable<MemFlags, MapFlags> && !Combinable<DeviceInfo, DeviceInfo>);

TEST(Enums, PrintTheirKhronosNames) {
  EXPECT_EQ(to_string(Status::invalid_value), "CL_INVALID_VALUE");
  EXPECT_EQ(to_string(DeviceInfo::max_compute_units), "CL_DEVICE_MAX_COMPUTE_UNITS");
  EXPECT_EQ(to_string(DeviceInfo::uuid_khr), "CL_DEVICE_UUID");
  EXPECT_EQ(to_string(Command::enqueue_nd_range_kernel), "clEnqueueNDRangeKernel");
}

TEST(Enums, ShowUnknownValues) {
  EXPECT_EQ(to_string(Status{-9999}), "-9999");
  EXPECT_EQ(to_string(DeviceInfo{0x7777}), "0x7777");
}

TEST(Flags, PrintEveryBit) {
  EXPECT_EQ(to_string(MemFlags{}), "0");
  EXPECT_EQ(to_string(DeviceType::all), "CL_DEVICE_TYPE_ALL");
  EXPECT_EQ(to_string(DeviceType::cpu | DeviceType::gpu),
            "CL_DEVICE_TYPE_CPU | CL_DEVICE_TYPE_GPU");
  EXPECT_EQ(to_string(MapFlags::read | MapFlags{1ULL << 63U}), "CL_MAP_READ | 0x8000000000000000");
}

TEST(Flags, Combine) {
  MemFlags flags = MemFlags::read_only;
  flags |= MemFlags::copy_host_ptr;
  EXPECT_TRUE(contains(flags, MemFlags::read_only));
  EXPECT_FALSE(contains(flags, MemFlags::read_only | MemFlags::use_host_ptr));
  flags &= ~MemFlags::read_only;
  EXPECT_EQ(flags, MemFlags::copy_host_ptr);
}

}  // namespace
}  // namespace clade::raw
