#include <clade/raw/table.hpp>

#include "queue/group_choice.hpp"
#include "support/devices.hpp"
#include "support/errors.hpp"

#include <set>

namespace clade {
namespace {

using detail::GroupChoice;
using test::throws;
using testing::ElementsAre;

constexpr std::string_view group_kernels = R"(
  kernel void sizes(global int* out) {
    if (get_global_id(0) + get_global_id(1) == 0) vstore2((int2)(get_local_size(0), get_local_size(1)), 0, out);
  }
  __attribute__((reqd_work_group_size(4, 2, 1)))
  kernel void fixed(global int* out) {
    if (get_global_id(0) + get_global_id(1) == 0) vstore2((int2)(get_local_size(0), get_local_size(1)), 0, out);
  }
  __attribute__((reqd_work_group_size(4, 2, 1)))
  kernel void extent(global int* out) {
    if (get_global_id(0) + get_global_id(1) == 0) vstore2((int2)(get_global_size(0), get_global_size(1)), 0, out);
  }
  kernel void shared_size(global int* out, local int* tile) { if (get_global_id(0) == 0) *out = get_local_size(0); }
  kernel void count(global int* total, local int* tile) {
    tile[get_local_id(0)] = 1;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_local_id(0) != 0) return;
    for (int i = 0; i < get_local_size(0); ++i) atomic_add(total, tile[i]);
  }
  kernel void number(global int* out, int n) {
    if (get_global_id(0) < n) out[get_global_id(0)] = get_global_id(0);
  })";

class LaunchGroups : public testing::Test {
 public:
  template <class... Arguments>
  auto launching(const char* name, const Grid& grid, const Arguments&... arguments) {
    return [=, this] { queue.launch(program.kernel(name), grid, out, arguments...); };
  }

  Context context = test::shared_context();
  Queue queue{context};
  DeviceLimits limits = queue.device().limits();
  Program program = test::built_program(group_kernels);
  Buffer<int> out{context, std::vector<int>(5)};
};

TEST_F(LaunchGroups, AGridIsRoundedUpToItsLocalSize) {
  EXPECT_EQ(to_string(Grid(33, 32, 0).local(16, 16, 4).rounded_up()),
            "48x32x0 in groups of 16x16x4");
  launching("number", Grid{5}.local(4).rounded_up(), 5)();
  EXPECT_THAT(queue.read(out), ElementsAre(0, 1, 2, 3, 4));
  EXPECT_EQ(to_string(Grid{5}.rounded_up().local(4)), "8 in groups of 4");
  EXPECT_THAT([] { return Grid{SIZE_MAX}.local(4).rounded_up(); },
              throws<ArgumentError>("overflow"));
}

TEST_F(LaunchGroups, ARequiredSizeIsUsedUnaskedAndNoOtherIsTaken) {
  launching("fixed", Grid{8, 4})();
  EXPECT_THAT(queue.read(out, 0, 2), ElementsAre(4, 2));
  EXPECT_THAT(launching("fixed", Grid{8, 4}.local(2, 4)),
              throws<ArgumentError>("groups of 2x4: the kernel requires groups of 4x2x1"));
  EXPECT_THAT(launching("fixed", Grid{8}), throws<ArgumentError>("requires groups of 4x2x1"));
  EXPECT_THAT(launching("fixed", Grid{6, 4}),
              throws<ArgumentError>("required local size 4 does not divide global size 6"));
}

TEST_F(LaunchGroups, ALaunchRoundsUpToTheRequiredSizeOrOneOfItsOwn) {
  const Kernel extent = program.kernel("extent");
  for (int repeat = 0; repeat < 2; ++repeat) {
    queue.fill(out, 0);
    queue.launch(extent, Grid{6, 3}.rounded_up(), out);
    EXPECT_THAT(queue.read(out, 0, 2), ElementsAre(8, 4));
  }
  queue.fill(out, 0);
  const CommandBuffer recorded(queue);
  recorded.launch(extent, Grid{9, 1}.rounded_up(), out);
  queue.replay(recorded);
  EXPECT_THAT(queue.read(out, 0, 2), ElementsAre(12, 2));

  const Grid prime = Grid{100003}.rounded_up();
  const Grid settled =
      settled_grid(queue, program.kernel("number"), prime, std::array<Argument, 2>{out, 5});
  EXPECT_GE(settled.local_sizes()[0], 64U);
  EXPECT_EQ(to_string(settled), to_string(prime.local(settled.local_sizes())));
  launching("number", prime, 5)();
  EXPECT_THAT(queue.read(out), ElementsAre(0, 1, 2, 3, 4));
}

TEST_F(LaunchGroups, TheSettledLocalSizeIsTheOneThatRuns) {
  const Kernel sizes = program.kernel("sizes");
  const Grid settled = settled_grid(queue, sizes, Grid{96, 10}, std::array<Argument, 1>{out});
  if (settled.local_sizes().empty()) GTEST_SKIP() << "the driver does not tell its local size";
  queue.launch(sizes, Grid{96, 10}, out);
  EXPECT_THAT(queue.read(out, 0, 2), testing::ElementsAreArray(settled.local_sizes()));
}

TEST_F(LaunchGroups, TheDevicesLimitsAreNamed) {
  const std::size_t side = std::min(limits.max_work_item_sizes[0], limits.max_work_item_sizes[1]);
  EXPECT_THAT(launching("sizes", Grid{side, side}.local(side, side)),
              throws<ArgumentError>(std::to_string(side * side) +
                                    " work-items is over the device's "
                                    "limit of " +
                                    std::to_string(limits.max_work_group_size)));
  EXPECT_THAT(launching("sizes", Grid{8}.offset(SIZE_MAX - 2)), throws<ArgumentError>("overflow"));
}

// NVIDIA's driver reports 256 for kernels that run with more. No runtime here does, so that answer
// is put in, and then its refusal too.
TEST_F(LaunchGroups, AKernelsOwnLimitIsLeftToTheDriver) {
  raw::Table modest = raw::system_table();
  modest.set<raw::Command::get_kernel_work_group_info>(
      [](raw::cl_kernel kernel, raw::cl_device_id device, raw::KernelWorkGroupInfo what,
         std::size_t size, void* value, std::size_t* size_out) {
        const Status status = raw::system_table().get<raw::Command::get_kernel_work_group_info>()(
            kernel, device, what, size, value, size_out);
        if (what == raw::KernelWorkGroupInfo::work_group_size)
          *static_cast<std::size_t*>(value) = 2;
        return status;
      });
  const raw::ScopedTable driver(modest);
  launching("sizes", Grid{4}.local(4))();
  EXPECT_EQ(queue.read(out)[0], 4);

  const raw::ScopedInterceptor refusal([](raw::Command command) {
    return command == raw::Command::enqueue_nd_range_kernel ? Status::out_of_resources
                                                            : Status::success;
  });
  EXPECT_THAT(launching("sizes", Grid{4}.local(4)),
              throws<ArgumentError>("4 work-items is over this kernel's limit of 2"));
}

TEST_F(LaunchGroups, TooMuchLocalMemoryIsExplained) {
  const std::size_t count = 2 * limits.local_memory_bytes;
  const std::string limit = "limit of " + std::to_string(limits.local_memory_bytes);
  EXPECT_THAT(launching("count", Grid{4}.local(4), Local<int>(count)),
              throws<ArgumentError>("local memory", limit));
  EXPECT_THAT(launching("count", Grid{4}.local(4), LocalPerItem<int>(count / 4)),
              throws<ArgumentError>("local memory", limit));
  EXPECT_THAT(launching("count", Grid{4}, Local<int>(SIZE_MAX)), throws<ArgumentError>("4 GiB"));
}

TEST_F(LaunchGroups, AWrappedKernelsEarlierLocalMemoryDoesNotCount) {
  const Kernel count = program.kernel("count");
  const Local<int> most(limits.local_memory_bytes / sizeof(int) * 3 / 4);
  queue.launch(count, Grid{4}.local(4), out, most);
  queue.launch(Kernel::retain(count.native()), Grid{4}.local(4), out, most);
  EXPECT_EQ(queue.read(out)[0], 8);
}

TEST_F(LaunchGroups, AProgramMustBeBuiltForTheQueuesDevice) {
  if (!queue.device().supports(Feature::sub_devices) || limits.compute_units < 2) {
    GTEST_SKIP() << "the device cannot be split";
  }
  const std::vector<Device> parts = queue.device().partition(Partition::ByCounts{1, 1});
  const Context both(parts);
  const Program first_only = Program::from_source(both, "kernel void k() {}");
  first_only.build({parts[0]});
  EXPECT_THAT([&] { Queue(both, parts[1]).launch(first_only.kernel("k"), Grid{1}); },
              throws<ArgumentError>("kernel \"k\"", "not built for"));
}

TEST_F(LaunchGroups, LocalPerItemGetsGroupsThatFit) {
  const std::size_t items = 64 * std::size_t{limits.compute_units};
  launching("count", Grid{items}, LocalPerItem<int>())();
  launching("count", Grid{items}, LocalPerItem<int>(limits.local_memory_bytes / sizeof(int) / 8))();
  EXPECT_EQ(queue.read(out)[0], 2 * items);
}

TEST_F(LaunchGroups, ARepeatedGridGetsTheDriversLocalSize) {
  const auto size_after = [&](int launches, const Grid& grid) {
    const Kernel sizes = program.kernel("sizes");
    for (int launch = 0; launch < launches; ++launch) queue.launch(sizes, grid, out);
    return queue.read(out)[0];
  };
  const Kernel bare = program.kernel("sizes");
  raw::cl_mem memory = out.native();
  const std::size_t items = 1001;
  ASSERT_EQ(raw::set_kernel_arg(bare.native(), 0, sizeof(memory), &memory), Status::success);
  ASSERT_EQ(raw::enqueue_nd_range_kernel(queue.native(), bare.native(), 1, nullptr, &items, nullptr,
                                         0, nullptr, nullptr),
            Status::success);
  const int drivers = queue.read(out)[0];
  EXPECT_EQ(size_after(1, Grid{items}.local_by_driver()), drivers);
  EXPECT_EQ(size_after(2, Grid{items}), drivers);
  EXPECT_EQ(size_after(40, Grid{items}), drivers);
}

TEST_F(LaunchGroups, PoclSeesFewLocalSizes) {
  if (queue.device().platform().name() != "Portable Computing Language") {
    GTEST_SKIP() << "other drivers choose the local size themselves";
  }
  const Kernel kernel = program.kernel("sizes");
  std::set<int> sizes;
  const auto sweep = [&](int first, int launches) {
    for (int items = first; items < first + 50; ++items) {
      for (int launch = 0; launch < launches; ++launch) queue.launch(kernel, Grid{items}, out);
      sizes.insert(queue.read(out)[0]);
    }
  };
  sweep(1000, 1);
  EXPECT_THAT(sizes, testing::IsSubsetOf({1, 4, 16, 64, 256}));
  sweep(2000, 3);
  EXPECT_LE(sizes.size(), 7U);

  const Kernel sharing = program.kernel("shared_size");
  for (int launch = 0; launch < 2; ++launch) queue.launch(sharing, Grid{1000}, out, Local<int>(1));
  EXPECT_EQ(queue.read(out)[0], 4);
}

TEST(GridHistory, TakesAGridForRepeatedLaterOnlyWhileOthersAreLittleUsed) {
  detail::GridHistory history;
  const auto launches_until_repeated = [&](std::size_t size, int launches) {
    int waited = 0;
    for (int launch = 0; launch < launches; ++launch) {
      waited += history.repeats({&size, 1}) ? 0 : 1;
      history.count({&size, 1});
    }
    return waited;
  };
  EXPECT_EQ(launches_until_repeated(1, 100), 1);
  EXPECT_EQ(launches_until_repeated(2, 5), 1);
  EXPECT_EQ(launches_until_repeated(3, 100), 2);
  EXPECT_EQ(launches_until_repeated(2, 100), 0);
  EXPECT_EQ(launches_until_repeated(4, 5), 1);
  for (std::size_t size = 10; size < 1000; ++size) launches_until_repeated(size, 31);
  EXPECT_EQ(launches_until_repeated(5, 100), 31);
}

constexpr DeviceLimits flat_groups{.max_work_item_sizes = {1024, 1024, 2}};

template <class... Sizes>
detail::GroupSize group_for(Sizes... sizes) {
  return GroupChoice(Grid(sizes...).global_sizes(), flat_groups, 4, 1024).from_short_list();
}

TEST(GroupChoice, PrefersLongRowsAndAGroupForEachCore) {
  EXPECT_THAT(group_for(1 << 24), ElementsAre(256, 1, 1));
  EXPECT_THAT(group_for(1920, 1080), ElementsAre(64, 1, 1));
  EXPECT_THAT(group_for(3, 4096), ElementsAre(1, 256, 1));
  EXPECT_THAT(group_for(64), ElementsAre(16, 1, 1));
  EXPECT_THAT(group_for(999), ElementsAre(1, 1, 1));
  EXPECT_THAT(group_for(2001, 2001), ElementsAre(87, 1, 1));
}

TEST(GroupChoice, IsAlwaysLegal) {
  constexpr std::array<std::size_t, 8> sides{0, 1, 2, 7, 48, 1009, 4096, 999999};
  for (std::size_t index = 0; index < 512; ++index) {
    const std::array global{sides[index % 8], sides[index / 8 % 8], sides[index / 64]};
    for (const std::size_t most : {1, 48, 1024}) {
      const GroupChoice choice(global, flat_groups, 4, most);
      const detail::GroupSize rounding = choice.for_rounding();
      for (const auto& group : {choice.from_short_list(), choice.any_divisor(), rounding}) {
        EXPECT_LE(detail::item_count(group), most);
        for (std::size_t axis = 0; axis < 3; ++axis) {
          EXPECT_TRUE(global[axis] % group[axis] == 0 ||
                      (group == rounding && group[axis] <= global[axis] / 4));
          EXPECT_LE(group[axis], flat_groups.max_work_item_sizes[axis]);
        }
      }
    }
  }
}

}  // namespace
}  // namespace clade
