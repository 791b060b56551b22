#include "support/devices.hpp"
#include "support/errors.hpp"

#include <algorithm>

namespace clade {
namespace {

using test::throws;
using testing::ElementsAre;

class BufferOptions : public testing::Test {
 public:
  Context context = test::shared_context();
  Queue queue{context};
};

TEST_F(BufferOptions, HostAccessIsEnforcedByName) {
  const Buffer<int> output(context, std::array{1, 2},
                           MemoryOptions().host_access(HostAccess::read_only));
  EXPECT_TRUE(contains(output.info<MemInfo::flags>(), MemFlags::host_read_only));
  EXPECT_THAT(queue.read(output), ElementsAre(1, 2));
  EXPECT_THAT([&] { queue.write(output, std::array{3}); },
              throws<ArgumentError>("HostAccess::read_only"));
  EXPECT_THAT([&] { return queue.map(output); },
              throws<ArgumentError>("map", "HostAccess::read_only"));

  using Triple = std::array<int, 3>;
  const Buffer<Triple> hidden(context, 2, MemoryOptions().host_access(HostAccess::none));
  EXPECT_THAT([&] { return queue.read(hidden); }, throws<ArgumentError>("HostAccess::none"));
  const Buffer<Triple> shown(context, 2);
  queue.fill(hidden, {1, 2, 3});
  queue.copy(hidden, shown);
  EXPECT_THAT(queue.read(shown), testing::Each(Triple{1, 2, 3}));
}

TEST_F(BufferOptions, ASubBufferMayNarrowTheAccessButNotWidenIt) {
  const Buffer<int> whole(context, 8);
  const Buffer<int> part = whole.sub_buffer(0, 4, MemoryAccess::read_only, HostAccess::write_only);
  EXPECT_TRUE(
      contains(part.info<MemInfo::flags>(), MemFlags::read_only | MemFlags::host_write_only));
  EXPECT_EQ(part.info<MemInfo::associated_memobject>().buffer(), whole);
  EXPECT_EQ(part.sub_buffer(0, 2).access(), MemoryAccess::read_only);
  EXPECT_THAT([&] { return part.sub_buffer(0, 2, MemoryAccess::write_only); },
              throws<ArgumentError>("access that its buffer lacks"));
}

TEST_F(BufferOptions, WrappedMemoryIsUsedInPlaceUntilTheBufferIsDestroyed) {
  std::vector<int> host{1, 2, 3, 4};
  auto buffer = Buffer<int>::wrap(context, host);
  EXPECT_FALSE(buffer.is_unique());
  EXPECT_EQ(buffer.info<MemInfo::host_ptr>(), host.data());
  queue.fill(buffer, 9, 1, 2);
  {
    const Mapping<int> current = queue.map(buffer, MapAccess::read);
    EXPECT_EQ(current.data(), host.data());
    EXPECT_THAT(host, ElementsAre(1, 9, 9, 4));
  }
  const Future<int> called = buffer.when_destroyed().then([] { return 7; });
  EXPECT_FALSE(called.ready());
  buffer.reset();
  EXPECT_EQ(called.get(), 7);
  EXPECT_THAT([&] { return Buffer<int>::wrap(context, host, MemoryOptions().pinned()); },
              throws<ArgumentError>("pinned"));
}

TEST_F(BufferOptions, PinnedMemoryStagesATransfer) {
  const Buffer<float> staging(context, 3, MemoryOptions().pinned());
  EXPECT_TRUE(contains(staging.info<MemInfo::flags>(), MemFlags::alloc_host_ptr));
  const Mapping<float> host = queue.map(staging);
  std::ranges::fill(host, 2.5F);
  const Buffer<float> target(context, 3);
  queue.write(target, host);
  EXPECT_THAT(queue.read(target), ElementsAre(2.5F, 2.5F, 2.5F));
}

TEST_F(BufferOptions, AMappingOrAnImageMakesABufferShared) {
  const Buffer<UChar4> buffer(context, 64);
  Mapping<UChar4> mapping = queue.map(buffer);
  EXPECT_FALSE(buffer.is_unique());
  mapping.unmap();
  EXPECT_TRUE(buffer.is_unique());

  Image image = Image::over(buffer, {}, ImageDescriptor::image1d_buffer(64));
  EXPECT_FALSE(buffer.is_unique());
  image.reset();
  EXPECT_EQ(buffer.info<MemInfo::size>(), 256U);
  EXPECT_TRUE(buffer.is_unique());

  const Buffer<int> whole(context, 4);
  const MemoryObject again = whole.sub_buffer(0, 2).info<MemInfo::associated_memobject>();
  EXPECT_FALSE(whole.is_unique());

  std::ignore = Image::over(buffer, {}, ImageDescriptor::image1d_buffer(64)).native();
  EXPECT_FALSE(buffer.is_unique());
}

}  // namespace
}  // namespace clade
