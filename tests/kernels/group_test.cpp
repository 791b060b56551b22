#include <clade/queue.hpp>

#include "support/devices.hpp"
#include "support/features.hpp"
#include "support/labels.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <random>

namespace clade::test {
namespace {

constexpr std::string_view group_source =
#include "group.cl.inc"
    ;

constexpr std::size_t group_count = 2;
constexpr std::size_t row_count = 7;

Program others() { return built_program("#define OTHERS\n" + std::string(group_source)); }

// Two groups of each size that the device allows.
std::vector<Grid> grids_of(std::initializer_list<std::array<std::size_t, 3>> sizes) {
  std::vector<Grid> grids;
  for (const auto& [x, y, z] : sizes) {
    if (x * y * z > shared_context().device().limits().max_work_group_size) continue;
    grids.push_back(Grid{group_count * x, y, z}.local(x, y, z));
  }
  return grids;
}

std::size_t items_in_group(const Grid& grid) {
  return grid.local_sizes()[0] * grid.local_sizes()[1] * grid.local_sizes()[2];
}

// Whole numbers, so that every order of summing gives the same. Those of 64 bits use both halves.
template <class T>
std::vector<T> some_numbers(std::size_t count) {
  std::mt19937 random(static_cast<unsigned>(count));
  std::vector<T> numbers(count);
  const T unit = sizeof(T) == 8 ? static_cast<T>(0x100000001) : T{1};
  for (T& number : numbers) number = unit * static_cast<T>(static_cast<int>(random() % 99) - 30);
  return numbers;
}

// The rows of group.cl, for the values of one group or sub-group.
template <class T>
std::array<std::vector<T>, row_count> expected_rows(const std::vector<T>& values) {
  std::array<std::vector<T>, row_count> rows;
  rows.fill(values);
  std::ranges::fill(rows[0], std::accumulate(values.begin(), values.end(), T{}));
  std::ranges::fill(rows[1], std::ranges::min(values));
  std::inclusive_scan(values.begin(), values.end(), rows[2].begin(), std::ranges::max);
  std::exclusive_scan(values.begin(), values.end(), rows[3].begin(), T{});
  rows[4] = rows[0];
  std::ranges::fill(rows[5], values[values.size() / 3]);
  std::ranges::sort(rows[6]);
  return rows;
}

// `work_items` are the positions of the work-items that work together, in their order.
template <class T>
void expect_rows(const std::vector<T>& in, const std::vector<T>& out,
                 const std::vector<std::size_t>& work_items) {
  const auto picked = [&](const std::vector<T>& all, std::size_t row) {
    std::vector<T> values;
    values.reserve(work_items.size());
    for (const std::size_t at : work_items) values.push_back(all[row * in.size() + at]);
    return values;
  };
  const auto expected = expected_rows(picked(in, 0));
  for (std::size_t row = 0; row < row_count; ++row)
    ASSERT_EQ(picked(out, row), expected[row]) << "row " << row;
}

class GroupLibrary : public testing::Test {
 protected:
  template <class T>
  void check_collectives(const std::vector<Grid>& grids, BuildOptions options = {}) {
    const std::string type = to_string(element_type_of<T>);
    const Program program = Program::from_source(context_, group_source);
    program.build(options.define("NUMBER", type).flag("-Werror"));
    for (const Grid& grid : grids) {
      SCOPED_TRACE(type + " over " + to_string(grid));
      check_group<T>(program.kernel("whole_" + type), grid);
      check_sub_groups<T>(program.kernel("sub_" + type), grid);
    }
  }

  template <class T>
  void check_group(const Kernel& kernel, const Grid& grid) {
    const std::size_t size = items_in_group(grid);
    const std::vector<T> in = some_numbers<T>(group_count * size);
    const Buffer<T> out(context_, row_count * in.size());
    queue_.launch(kernel, grid, Buffer<T>(context_, in), out, LocalPerItem<T>());
    std::vector<std::size_t> work_items(size);
    for (std::size_t group = 0; group < group_count; ++group) {
      std::iota(work_items.begin(), work_items.end(), group * size);
      expect_rows(in, queue_.read(out), work_items);
    }
  }

  template <class T>
  void check_sub_groups(const Kernel& kernel, const Grid& grid) {
    const std::size_t size = items_in_group(grid);
    const std::vector<T> in = some_numbers<T>(group_count * size);
    const Buffer<T> out(context_, row_count * in.size());
    const Buffer<unsigned> places(context_, 3 * in.size());
    queue_.launch(kernel, grid, Buffer<T>(context_, in), out, places);
    const std::vector<unsigned> place = queue_.read(places);
    std::map<std::pair<std::size_t, unsigned>, std::vector<std::size_t>> sub_groups;
    for (std::size_t at = 0; at < in.size(); ++at) {
      std::vector<std::size_t>& work_items = sub_groups[{at / size, place[3 * at]}];
      work_items.resize(place[3 * at + 2], SIZE_MAX);
      work_items.at(place[3 * at + 1]) = at;
      widest_ = std::max(widest_, work_items.size());
    }
    const std::vector<T> all = queue_.read(out);
    for (const auto& [id, work_items] : sub_groups) {
      ASSERT_THAT(work_items, testing::Each(testing::Lt(in.size())));
      expect_rows(in, all, work_items);
    }
  }

  template <class T>
  void check_atomics() {
    const std::vector<T> in = some_numbers<T>(180);
    const Buffer<T> out(context_, std::vector<T>{0, INFINITY, -INFINITY, 0});
    const Buffer<T> before(context_, in.size());
    queue_.launch(others().kernel("atomics_" + to_string(element_type_of<T>)),
                  Grid{in.size()}.local(45), Buffer<T>(context_, in), out, before);
    EXPECT_THAT(queue_.read(out),
                testing::ElementsAre(std::accumulate(in.begin(), in.end(), T{}),
                                     std::ranges::min(in), std::ranges::max(in), in.size()));
    std::vector<T> counts(in.size());
    std::iota(counts.begin(), counts.end(), T{});
    std::vector<T> seen = queue_.read(before);
    std::ranges::sort(seen);
    EXPECT_EQ(seen, counts);
  }

  Context context_ = shared_context();
  Queue queue_{context_};
  std::size_t widest_ = 0;
};

TEST_F(GroupLibrary, ServesGroupsOfAnySizeAndShape) {
  check_collectives<int>(grids_of({{1, 1, 1}, {7, 1, 1}, {64, 1, 1}, {77, 1, 1}, {5, 3, 3}}));
}

TEST_F(GroupLibrary, ServesLargeGroupsAndWideNumbers) {
  check_collectives<std::int64_t>(grids_of({{256, 1, 1}, {601, 1, 1}}));
}

TEST_F(GroupLibrary, ShufflesWhereTheDeviceCanUnlessTold) {
  const Device device = context_.device();
  if (!device.platform().name().starts_with("NVIDIA") &&
      !device.platform().name().starts_with("Intel"))
    GTEST_SKIP() << "the library has no shuffles on this driver";
  check_collectives<float>(grids_of({{77, 1, 1}}),
                           BuildOptions().define("CLADE_SM", 0).define("CLADE_SUB_GROUPS", 0));
  EXPECT_EQ(widest_, 1U);
  check_collectives<float>(grids_of({{77, 1, 1}}), BuildOptions().define("CLADE_GROUP_SIZE", 77));
  EXPECT_GT(widest_, 1U);
}

CLADE_LABELS(exhaustive);
TEST_F(GroupLibrary, ServesEveryTypeInEachVersionOfTheLanguage) {
  const std::vector<Grid> grids = grids_of({{33, 1, 1}, {1024, 1, 1}});
  const BuildOptions newest =
      BuildOptions().flag(context_.device().version().major >= 3 ? "-cl-std=CL3.0" : "");
  check_collectives<unsigned>(grids, newest);
  check_collectives<std::uint64_t>(grids);
  check_collectives<float>(grids, newest);
  if (can_test(Feature::fp64)) check_collectives<double>(grids);
}

TEST_F(GroupLibrary, ScansAStructInOrderByAnOperationOfYourOwn) {
  for (const Grid& grid : grids_of({{100, 1, 1}, {6, 7, 1}})) {
    const std::size_t size = items_in_group(grid);
    std::vector<UInt2> lines;
    lines.reserve(group_count * size);
    for (unsigned at = 0; at < group_count * size; ++at)
      lines.emplace_back(2 * at + 3, at * at + 1);
    const Buffer<UInt2> buffer(context_, lines);
    queue_.launch(others().kernel("recur"), grid, buffer, LocalPerItem<UInt2>());
    for (std::size_t at = 0; at < lines.size(); ++at) {
      if (at % size == 0) continue;
      lines[at] = {lines[at - 1][0] * lines[at][0], lines[at - 1][1] * lines[at][0] + lines[at][1]};
    }
    EXPECT_EQ(queue_.read(buffer), lines);
  }
}

TEST_F(GroupLibrary, SortsStablyByTagWithNanLast) {
  std::vector<float> keys = some_numbers<float>(150);
  keys[3] = keys[70] = NAN;
  keys[9] = INFINITY;
  const Buffer<unsigned> order(context_, keys.size());
  queue_.launch(others().kernel("argsort"), Grid{150}.local(150), Buffer<float>(context_, keys),
                order, LocalPerItem<float>(), LocalPerItem<unsigned>());
  std::vector<unsigned> expected(keys.size());
  std::iota(expected.begin(), expected.end(), 0U);
  std::ranges::stable_sort(expected, {}, [&](unsigned at) {
    return std::isnan(keys[at]) ? std::pair(1, 0.0F) : std::pair(0, keys[at]);
  });
  EXPECT_EQ(queue_.read(order), expected);
}

TEST_F(GroupLibrary, UpdatesFloatsAtomically) {
  check_atomics<float>();
  if (can_test(Feature::fp64)) check_atomics<double>();
}

}  // namespace
}  // namespace clade::test
