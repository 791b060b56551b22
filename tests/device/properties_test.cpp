#include "support/devices.hpp"
#include "support/errors.hpp"
#include "support/fake_driver.hpp"

#include <rapidcheck.h>

namespace clade {
namespace {

using test::throws;
using testing::ElementsAre;

template <class List, class Tag>
concept TakesTag = requires(List list, Tag tag) { list.add(tag, 1); };

static_assert(TakesTag<QueueProperties, QueueProperty> && TakesTag<SamplerProperties, int>);
static_assert(!TakesTag<SamplerProperties, QueueProperty>);
static_assert(std::is_same_v<ContextProperties::Word, std::intptr_t>);
static_assert(std::is_same_v<QueueProperties::Word, std::uint64_t>);

TEST(Properties, EncodeToATerminatedArray) {
  EXPECT_THAT(QueueProperties().encode(), ElementsAre(0));
  EXPECT_THAT(QueueProperties().add(QueueProperty::size, 0).add(0x7777, 5).encode(),
              ElementsAre(0x1094, 0, 0x7777, 5, 0));
  EXPECT_THAT(Partition::ByCounts(3, 1U, 2L).encode(), ElementsAre(0x1087, 3, 1, 2, 0, 0));
  EXPECT_EQ(Partition::ByCounts(3, 1, 2).slot_count(), 6U);
}

TEST(Properties, ALaterValueReplacesAnEarlierOne) {
  EXPECT_EQ(PipeProperties().add(7, 1).add(7, 2), PipeProperties().add(7, 2));
  EXPECT_NE(PipeProperties().add(7, 1), PipeProperties().add(7, 2));
}

TEST(Properties, DecodeWhatTheyEncodeAndRefuseEveryTruncation) {
  EXPECT_TRUE(rc::check([](const std::map<std::uint8_t, std::uint64_t>& values,
                           const std::vector<std::uint16_t>& handles) {
    MemoryProperties list;
    for (const auto& [tag, value] : values) list.add(0x9000 + tag, value);
    std::vector<PropertyValue> items;
    items.reserve(handles.size());
    for (const int handle : handles) items.emplace_back(handle + 1);
    list.add_list(MemProperty::device_handle_list_khr, items);

    const auto words = list.encode();
    RC_ASSERT(words.size() == list.slot_count());
    RC_ASSERT(MemoryProperties::decode(words) == list);
    const auto kept = *rc::gen::inRange<std::size_t>(1, words.size());
    RC_ASSERT_THROWS_AS(std::ignore = MemoryProperties::decode(std::span(words).first(kept)),
                        ArgumentError);
  }));
}

TEST(Properties, DecodeNoEntriesAndValuesOfZero) {
  const auto decoded = [](const std::vector<QueueProperties::Word>& words) {
    return to_string(QueueProperties::decode(words));
  };
  EXPECT_EQ(decoded({}), "{}");
  EXPECT_EQ(decoded({0}), "{}");
  EXPECT_EQ(decoded({0x1094, 0, 0}), "{CL_QUEUE_SIZE: 0}");
  EXPECT_EQ(decoded({0x7777, 0, 0x1094, 5, 0}), "{0x7777: 0, CL_QUEUE_SIZE: 5}");
  EXPECT_THROW(decoded({0x1094, 0}), ArgumentError);
}

TEST(Properties, AVendorsListDecodesOnceItsTagIsNamed) {
  constexpr std::array tags{QueueProperty{0x7777}};
  const auto list = QueueProperties().add_list(tags[0], {4, 5, 6});
  EXPECT_EQ(QueueProperties::decode(list.encode(), tags), list);
}

TEST(Properties, AZeroThatWouldEndTheListIsRefused) {
  EXPECT_THAT([] { QueueProperties().add(0, 1); }, throws<ArgumentError>("0 is not a tag"));
  EXPECT_THAT([] { return Partition::ByCounts(1, 0); }, throws<ArgumentError>("cannot hold a 0"));
}

TEST(Properties, PrintWithNames) {
  EXPECT_EQ(to_string(SamplerProperties()
                          .add(SamplerProperty::filter_mode, FilterMode::linear)
                          .add(SamplerProperty::lod_max_khr, 1.5F)
                          .add(0x4321, 7)),
            "{CL_SAMPLER_FILTER_MODE: CL_FILTER_LINEAR, CL_SAMPLER_LOD_MAX_KHR: 1.5, 0x4321: 7}");
  EXPECT_EQ(to_string(Partition::ByCounts(2, 1)), "{CL_DEVICE_PARTITION_BY_COUNTS: [2, 1]}");
  EXPECT_EQ(to_string(PipeProperties()), "{}");
}

TEST(Properties, AContextsAreReadBackFromTheDriver) {
  const Device device = default_device();
  const auto list = ContextProperties().add(ContextProperty::platform, device.platform());
  EXPECT_EQ(Context({device}, list).info<ContextInfo::properties>(), list);
  EXPECT_EQ(Context(device).info<ContextInfo::properties>(), list);
}

TEST(Properties, TheDriverGetsTheWholeList) {
  static std::vector<std::intptr_t> received;
  test::FakeDriver driver;
  driver.replace<raw::Command::create_context>(
      [](const std::intptr_t* words, auto, auto, auto, auto, Status* status) -> raw::cl_context {
        for (received.clear(); *words != 0; words += 2)
          received.insert(received.end(), words, words + 2);
        *status = Status::invalid_property;
        return nullptr;
      });
  const Device device = default_device();
  const auto list =
      ContextProperties().add(ContextProperty::interop_user_sync, false).add(0x7777, 9);
  EXPECT_THAT([&] { return Context({device}, list); },
              throws<ArgumentError>("0x7777: 9", "CL_INVALID_PROPERTY"));
  EXPECT_THAT(received, ElementsAre(0x1085, 0, 0x7777, 9, 0x1084,
                                    reinterpret_cast<std::intptr_t>(device.platform().native())));
}

}  // namespace
}  // namespace clade
