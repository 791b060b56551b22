#include "support/devices.hpp"
#include "support/errors.hpp"

#include <numeric>

namespace clade {
namespace {

using test::throws;
using testing::ElementsAre;

class Buffers : public testing::Test {
 public:
  Context context = test::shared_context();
  Queue queue{context};
  std::size_t aligned_ints = context.device().limits().sub_buffer_alignment_bytes / sizeof(int);
};

TEST_F(Buffers, CopyAnyContiguousRange) {
  const Buffer buffer(context, std::array{1.5, 2.5}, MemoryAccess::read_only);
  EXPECT_THAT(queue.read(buffer), ElementsAre(1.5, 2.5));
  EXPECT_EQ(buffer.size_bytes(), 16U);
  EXPECT_EQ(buffer.element_type(), DType::f64);
  EXPECT_EQ(buffer.access(), MemoryAccess::read_only);
}

TEST_F(Buffers, SubBuffersNestAndShareMemory) {
  std::vector<int> values(3 * aligned_ints);
  std::iota(values.begin(), values.end(), 0);
  const Buffer<int> whole(context, values);
  const Buffer<int> inner =
      whole.sub_buffer(aligned_ints, 2 * aligned_ints).sub_buffer(aligned_ints, 2);
  EXPECT_THAT(queue.read(inner), ElementsAre(2 * aligned_ints, (2 * aligned_ints) + 1));
  queue.fill(inner, -1);
  EXPECT_THAT(queue.read(whole, 2 * aligned_ints, 3), ElementsAre(-1, -1, (2 * aligned_ints) + 2));
  EXPECT_THAT(queue.read(Buffer<int>::retain(inner.native()).sub_buffer(0, 1)), ElementsAre(-1));
}

TEST_F(Buffers, ABadSubBufferIsRefusedWithTheNumbers) {
  const Buffer<int> whole(context, 100);
  const std::string alignment = std::to_string(aligned_ints * sizeof(int)) + " bytes";
  EXPECT_THAT([&] { return whole.sub_buffer(1, 2); }, throws<ArgumentError>("byte 4", alignment));
  EXPECT_THAT([&] { return whole.sub_buffer(0, 101); }, throws<ArgumentError>("101", "of 100"));
  EXPECT_THROW(std::ignore = whole.sub_buffer(2, SIZE_MAX), ArgumentError);
  EXPECT_EQ(whole.sub_buffer(100, 0).size(), 0U);
}

TEST_F(Buffers, ReinterpretKeepsTheBits) {
  const Buffer<float> floats(context, std::vector{1.0F, -2.0F, 0.0F});
  EXPECT_THAT(queue.read(floats.reinterpret<std::uint32_t>()),
              ElementsAre(0x3F800000U, 0xC0000000U, 0U));
  EXPECT_THAT([&] { return floats.reinterpret<Float2>(); },
              throws<ArgumentError>("12 bytes", "8-byte"));
}

TEST_F(Buffers, AreUniqueUntilSomethingElseLeadsToTheirMemory) {
  Buffer<int> whole(context, 8);
  EXPECT_TRUE(whole.is_unique());
  Buffer<float> view = whole.reinterpret<float>();
  EXPECT_FALSE(whole.is_unique());
  view.reset();
  const Buffer<int> part = whole.sub_buffer(0, 4);
  EXPECT_FALSE(whole.is_unique());
  EXPECT_FALSE(part.is_unique());
  whole.reset();
  EXPECT_TRUE(part.is_unique());
  EXPECT_FALSE(AnyBuffer::retain(part.native()).is_unique());
  EXPECT_FALSE(part.is_unique());
}

TEST_F(Buffers, ASizeThatOverflowsIsOutOfMemory) {
  EXPECT_THAT([&] { return Buffer<double>(context, SIZE_MAX / 4); },
              throws<OutOfMemory>("of 8 bytes", "addressed"));
}

}  // namespace
}  // namespace clade
