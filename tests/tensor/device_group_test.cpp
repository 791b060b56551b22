#include <clade/autodiff.hpp>

#include <numeric>

#include "streams.hpp"
#include "support/devices.hpp"
#include "support/errors.hpp"

namespace clade::test {
namespace {

CLADE_FILE_LABELS(threads);

using testing::Each;
using testing::ElementsAre;

// Three, of which two are sub-devices where there are such.
std::vector<Device> group_devices() {
  const Device whole = default_device();
  if (!whole.supports(Feature::sub_devices) || whole.limits().compute_units < 2) {
    return {whole, whole, whole};
  }
  const std::vector<Device> parts = whole.partition(Partition::ByCounts{1, 1});
  return {parts[0], parts[1], whole};
}

const DeviceGroup& shared_group() {
  static const DeviceGroup group(group_devices());
  return group;
}

Tensor counting_from_zero(const Shape& shape) {
  std::vector<float> values(shape.element_count());
  std::iota(values.begin(), values.end(), 0);
  return Tensor::from(values, shape);
}

template <class T>
Shards one_row_each(const std::vector<std::vector<T>>& rows) {
  Shards shards;
  for (const auto& row : rows) {
    shards.push_back(Tensor::from(row, shared_group().streams()[shards.size()]));
  }
  return shards;
}

std::vector<std::string> printed_shards(const Shards& shards) {
  std::vector<std::string> texts;
  for (const Tensor& shard : shards) texts.push_back(to_string(shard));
  return texts;
}

TEST(DeviceGroups, ScatterAlongAnyAxisAndGatherBack) {
  const DeviceGroup& group = shared_group();
  const Tensor whole = counting_from_zero({2, 4});
  const Shards columns = group.scatter(whole, -1);
  EXPECT_THAT(printed_shards(columns),
              ElementsAre("[[0.0,1.0],[4.0,5.0]]", "[[2.0],[6.0]]", "[[3.0],[7.0]]"));
  EXPECT_EQ(columns[1].stream(), group.streams()[1]);
  EXPECT_EQ(to_string(group.gather(columns, -1)), to_string(whole));

  const Shards rows = group.scatter(whole, 0, {0, 2, 0});
  EXPECT_EQ(rows[2].shape(), Shape(0, 4));
  const Tensor back = group.gather(rows, 0, whole.stream());
  EXPECT_EQ(back.stream(), whole.stream());
  EXPECT_EQ(to_string(back), to_string(whole));
}

CLADE_LABELS(small);
TEST(DeviceGroups, MapAndAllReduceGiveTheWholesAnswer) {
  const Queue queue(shared_context());
  const DeviceGroup in_one_context({Stream(queue), Stream(shared_context())});
  for (const DeviceGroup& group : {shared_group(), in_one_context}) {
    const Shards partial =
        group.map([](const Tensor& rows, const Tensor& weights) { return sum(rows * weights, 0); },
                  group.scatter(counting_from_zero({100, 2})),
                  group.broadcast(Tensor::from({1.0, -2.0}, group.streams().back())));
    EXPECT_THAT(printed_shards(group.all_reduce(partial)), Each("[9900.0,-20000.0]"));
  }
}

TEST(DeviceGroups, PassDerivativesBetweenContexts) {
  const DeviceGroup& group = shared_group();
  const auto loss = [&](const Tensor& x) {
    const Shards totals = group.all_reduce(
        group.map([](const Tensor& part) { return part * part; }, group.scatter(x)));
    return sum(group.gather(totals, 0, x.stream()));
  };
  EXPECT_THAT(grad(loss)(Tensor::from({1.0, 2.0, 3.0})).to_vector<float>(), ElementsAre(6, 12, 18));
}

TEST(DeviceGroups, OneDeviceDoesNotWaitForAnother) {
  CLADE_SKIP_IF_FLUSH_BLOCKS();
  const DeviceGroup& group = shared_group();
  const Shards x = one_row_each<float>({{1}, {2}, {3}});
  const UserEvent gate(group.streams()[0].context());
  group.streams()[0].queue().after(gate).barrier();
  Shards doubled;
  EXPECT_EQ(count_launches([&] { doubled = group.map([](const Tensor& t) { return t + t; }, x); }),
            3U);
  EXPECT_EQ(doubled[2].item<float>(), 6);
  gate.complete();
  synchronize(group);
  EXPECT_EQ(doubled[0].item<float>(), 2);
}

TEST(DeviceGroups, AllReduceKeepsTheDtype) {
  const DeviceGroup& group = shared_group();
  const Shards bytes = one_row_each<std::int8_t>({{100, 2}, {100, -3}, {1, 4}});
  EXPECT_THAT(printed_shards(group.all_reduce(bytes)), Each("[-55,3]"));
  EXPECT_THAT(printed_shards(group.all_reduce(bytes, ReduceOp::prod)), Each("[16,-24]"));
  EXPECT_THAT(printed_shards(group.all_reduce(bytes, ReduceOp::min)), Each("[1,-3]"));
  EXPECT_THAT(printed_shards(group.all_reduce(bytes, ReduceOp::max)), Each("[100,4]"));
  EXPECT_THAT(printed_shards(group.all_reduce(bytes, ReduceOp::bitwise_and)), Each("[0,0]"));
  EXPECT_THAT(printed_shards(group.all_reduce(bytes, ReduceOp::bitwise_or)), Each("[101,-1]"));
  EXPECT_THAT(printed_shards(group.all_reduce(bytes, ReduceOp::bitwise_xor)), Each("[1,-5]"));
  // In f16, 2048 + 1 is 2048.
  const Tensor total =
      group.all_reduce(one_row_each<Half>({{Half(2048)}, {Half(1)}, {Half(1)}}))[1];
  EXPECT_EQ(total.dtype(), DType::f16);
  EXPECT_EQ(total.item<float>(), 2050);
}

TEST(DeviceGroups, RefuseWhatDoesNotFit) {
  const DeviceGroup& group = shared_group();
  const Tensor whole = counting_from_zero({4});
  const Shards uneven = one_row_each<float>({{1}, {2}, {3, 4}});
  EXPECT_THAT([] { return DeviceGroup(std::vector<Device>()); }, throws<ArgumentError>("empty"));
  EXPECT_THAT([&] { return group.scatter(whole, 1); }, throws<ShapeError>("scatter", "axis 1"));
  for (const Shape& extents : {Shape(2, 2), Shape(1, 1, 1), Shape(5, -1, 0)}) {
    EXPECT_THAT([&] { return group.scatter(whole, 0, extents); },
                throws<ShapeError>(to_string(extents), "adding up to 4"));
  }
  EXPECT_THAT([&] { return group.all_reduce(uneven); },
              throws<ShapeError>("device 0 has f32 [1]", "device 2 has f32 [2]"));
  EXPECT_THAT([&] { return group.gather({uneven[0], uneven[1].astype(DType::i32), uneven[2]}); },
              throws<ShapeError>("gather", "device 1 has i32"));
  EXPECT_THAT([&] { return group.gather({whole}); }, throws<ArgumentError>("3 devices", "got 1"));
  EXPECT_THAT([&] { return group.gather({uneven[0], whole, uneven[2]}); },
              throws<ArgumentError>("tensor 1 is not on"));
}

}  // namespace
}  // namespace clade::test
