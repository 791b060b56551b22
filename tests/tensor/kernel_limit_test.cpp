// A kernel that takes many registers allows smaller groups than its device does.

#include <clade/ops.hpp>

#include "device/device_state.hpp"
#include "ops/executor.hpp"
#include "streams.hpp"
#include "support/errors.hpp"
#include "support/fake_driver.hpp"

#include <algorithm>
#include <numeric>

namespace clade::test {
namespace {

CLADE_FILE_LABELS(gpu_kernels);

using raw::Command;

struct KernelLimitDriver {
  /// What it reports for the kernels whose name contains `limited_name`.
  std::size_t reported = 0;
  std::string limited_name{};
  /// The largest group in which it launches those, and how many of them before it runs short.
  std::size_t accepted = 0;
  int launches_left = INT32_MAX;

  int refusals = 0;
  std::size_t largest_limited_group = 0;
  std::size_t largest_other_group = 0;
} limit_driver;

bool is_limited(raw::cl_kernel kernel) {
  std::array<char, 256> name{};
  raw::get_kernel_info(kernel, raw::KernelInfo::function_name, name.size(), name.data(), nullptr);
  return std::string_view(name.data()).find(limit_driver.limited_name) != std::string_view::npos;
}

Status limited_group_info(raw::cl_kernel kernel, raw::cl_device_id device,
                          KernelWorkGroupInfo query, std::size_t capacity, void* value,
                          std::size_t* size) {
  const Status status = raw::system_table().get<Command::get_kernel_work_group_info>()(
      kernel, device, query, capacity, value, size);
  if (query == KernelWorkGroupInfo::work_group_size && value != nullptr && is_limited(kernel)) {
    *static_cast<std::size_t*>(value) = limit_driver.reported;
  }
  return status;
}

Status limited_launch(raw::cl_command_queue queue, raw::cl_kernel kernel, std::uint32_t rank,
                      const std::size_t* offsets, const std::size_t* global,
                      const std::size_t* local, std::uint32_t wait_count,
                      const raw::cl_event* wait_list, raw::cl_event* event) {
  const bool limited = is_limited(kernel);
  if (limited && (*local > limit_driver.accepted || limit_driver.launches_left-- <= 0)) {
    ++limit_driver.refusals;
    return Status::out_of_resources;  // As NVIDIA's driver does.
  }
  std::size_t& largest =
      limited ? limit_driver.largest_limited_group : limit_driver.largest_other_group;
  largest = std::max(largest, *local);
  return raw::system_table().get<Command::enqueue_nd_range_kernel>()(
      queue, kernel, rank, offsets, global, local, wait_count, wait_list, event);
}

class KernelGroupLimit : public testing::Test {
 protected:
  KernelGroupLimit() {
    driver_.replace<Command::get_kernel_work_group_info>(limited_group_info);
    driver_.replace<Command::enqueue_nd_range_kernel>(limited_launch);
  }

  /// A stream that plans for a GPU. As NVIDIA's, its driver may be known to take more than it says.
  static Stream stream_with(const KernelLimitDriver& limits, bool understates) {
    limit_driver = limits;
    const Device device = default_device();
    detail::state_as<detail::DeviceState>(device).driver.understates_kernel_groups = understates;
    const Stream stream{Context(device)};
    ops::edit_hardware(stream, [](ops::Hardware& hardware) {
      hardware.target.family = compiler::Family::gpu;
      hardware.target.device_width = 1;
      hardware.probe = nullptr;
    });
    return stream;
  }

  static std::vector<int> scrambled(int count) {
    std::vector<int> values(count);
    for (int index = 0; index < count; ++index) values[index] = index * 7919 % 251;
    return values;
  }

  /// A scan in place, whose last kernel is the one to refuse.
  static void check_scan_in_place(const Stream& stream) {
    std::vector<int> values = scrambled(5000);
    const Buffer<int> buffer(stream.context(), values);
    ops::scan(stream, buffer, buffer);
    std::partial_sum(values.begin(), values.end(), values.begin());
    EXPECT_EQ(stream.queue().read(buffer), values);
  }

  FakeDriver driver_;
};

TEST_F(KernelGroupLimit, OnlyTheStepThatNeedsThemGetsSmallerGroups) {
  const Stream stream =
      stream_with({.reported = 48, .limited_name = "max", .accepted = SIZE_MAX}, false);
  const std::vector<int> values = scrambled(3000);
  const auto formula = [&] {
    const Tensor x = Tensor::from(values, stream);
    return fusion_barrier(max(fusion_barrier(x + 1))).reshape({1}).to_vector<int>();
  };
  EXPECT_THAT(formula(), testing::ElementsAre(std::ranges::max(values) + 1));
  EXPECT_EQ(limit_driver.largest_limited_group, 32U);
  EXPECT_GT(limit_driver.largest_other_group, 48U);
  EXPECT_EQ(count_builds(formula), 0U);
}

TEST_F(KernelGroupLimit, AProductWithAnEpilogueTakesSmallerTiles) {
  const Stream stream = stream_with({.reported = 32, .accepted = SIZE_MAX}, false);
  constexpr int side = 64;
  const std::vector<int> values = scrambled(side * side);
  std::vector<float> expected(values.size(), 1);
  for (int index = 0; index < side * side * side; ++index) {
    const int k = index % side;
    const int element = index / side;
    expected[element] += static_cast<float>(values[(element / side * side) + k] *
                                            values[(k * side) + (element % side)]);
  }
  const Tensor x =
      Tensor::from(std::vector<float>(values.begin(), values.end()), {side, side}, stream);
  EXPECT_EQ((matmul(x, x) + 1).to_vector<float>(), expected);
  EXPECT_EQ(limit_driver.largest_limited_group, 32U);
}

TEST_F(KernelGroupLimit, ADriverThatUnderstatesItIsTriedAndThenObeyed) {
  const Stream generous =
      stream_with({.reported = 64, .limited_name = "scan_tiles", .accepted = SIZE_MAX}, true);
  check_scan_in_place(generous);
  EXPECT_GT(limit_driver.largest_limited_group, 64U);

  limit_driver = {.reported = 64, .limited_name = "scan_tiles", .accepted = 128};
  check_scan_in_place(generous);
  check_scan_in_place(generous);
  EXPECT_EQ(limit_driver.largest_limited_group, 64U);
  EXPECT_EQ(limit_driver.refusals, 1);
}

TEST_F(KernelGroupLimit, ASortThatHasMovedItsInputIsNotStartedAgain) {
  const Stream stream = stream_with(
      {.reported = 64, .limited_name = "scatter_tiles", .accepted = SIZE_MAX, .launches_left = 1},
      true);
  const Buffer<std::uint8_t> keys(stream.context(), std::vector<std::uint8_t>(5000));
  EXPECT_THROW(ops::sort(stream, keys, keys), OutOfMemory);
  EXPECT_EQ(limit_driver.refusals, 1);
}

TEST_F(KernelGroupLimit, ASettingOnTrialFailsRatherThanStandForAnother) {
  const Stream stream = stream_with({.reported = 64, .accepted = SIZE_MAX}, false);
  ops::edit_hardware(stream, [](ops::Hardware& hardware) { hardware.on_trial = "scan.tiles"; });
  EXPECT_THAT([&] { check_scan_in_place(stream); }, throws<ArgumentError>("limit of 64"));
}

}  // namespace
}  // namespace clade::test
