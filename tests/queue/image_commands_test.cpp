#include "support/errors.hpp"
#include "support/features.hpp"

#include <numeric>

namespace clade {
namespace {

using test::throws;
using testing::ElementsAre;
using Pixel = std::uint32_t;

constexpr ImageFormat four_bytes(ChannelOrder::rgba, ChannelType::unsigned_int8);

std::vector<Pixel> counted_from(Pixel first, std::size_t count) {
  std::vector<Pixel> pixels(count);
  std::iota(pixels.begin(), pixels.end(), first);
  return pixels;
}

class ImageCommandsTest : public testing::Test {
 public:
  void SetUp() override { CLADE_SKIP_WITHOUT(Feature::images); }

  [[nodiscard]] Image counted_image(const ImageDescriptor& shape) const {
    return {context, four_bytes, shape,
            counted_from(0, shape.width() * shape.height() * shape.depth() * shape.layers())};
  }

  Context context = test::shared_context();
  Queue queue{context};
};

TEST_F(ImageCommandsTest, APatchFromPaddedRowsChangesOnlyItsPixels) {
  for (const auto& shape :
       {ImageDescriptor::image2d(13, 7), ImageDescriptor::image1d_array(13, 7)}) {
    SCOPED_TRACE(to_string(shape));
    const Image image = counted_image(shape);
    const Region patch = Region{5, 3}.at(2, 1);
    queue.write(image, counted_from(1000, 8 + 8 + 5), patch, Pitch(8 * sizeof(Pixel)));

    const ImageMapping<Pixel> mapped = queue.map<Pixel>(image, MapAccess::read);
    for (Pixel y = 0; y < 7; ++y) {
      ASSERT_EQ(mapped.row(y).size(), 13U);
      for (Pixel x = 0; x < 13; ++x) {
        const bool is_patched = x >= 2 && x < 7 && y >= 1 && y < 4;
        ASSERT_EQ(mapped.row(y)[x], is_patched ? 1000 + (y - 1) * 8 + (x - 2) : y * 13 + x);
      }
    }
    EXPECT_THAT([&] { return mapped.row(7); }, throws<ArgumentError>("row 7", "13x7"));

    std::vector<Pixel> padded(5, 1);
    queue.read_into(image, padded, Region{2, 2}.at(1, 1), Pitch(3 * sizeof(Pixel)));
    EXPECT_THAT(padded, ElementsAre(14, 1000, 1, 27, 1008));
  }
}

TEST_F(ImageCommandsTest, BoxesAreReadFilledAndMapped) {
  for (const auto& shape :
       {ImageDescriptor::image3d(4, 3, 3), ImageDescriptor::image2d_array(4, 3, 3)}) {
    SCOPED_TRACE(to_string(shape));
    const Image image = counted_image(shape);
    const Region box = Region{2, 1, 2}.at(1, 2, 1);
    EXPECT_THAT(queue.read<Pixel>(image, box), ElementsAre(21, 22, 33, 34));
    queue.fill(image, UInt4(9, 0, 0, 0), Region{1}.at(2, 2, 1));
    {
      const ImageMapping<Pixel> mapped =
          queue.map_async<Pixel>(image, MapAccess::read_write, box).get();
      mapped.row(0, 1)[0] = 7;
    }
    EXPECT_THAT(queue.read_async<Pixel>(image, box).get(), ElementsAre(21, 9, 7, 34));
  }
}

TEST_F(ImageCommandsTest, CopiesGoBetweenImagesAndBuffers) {
  const Image flat = counted_image(ImageDescriptor::image2d(3, 2));
  const Image deep = counted_image(ImageDescriptor::image3d(3, 2, 2));
  queue.copy(flat, deep, Region{2}.at(0, 1), {1, 0, 1});
  const Buffer<Pixel> buffer(context, counted_from(50, 4));
  queue.copy_async(deep, buffer, Region{3}.at(0, 0, 1), 1).wait();
  EXPECT_THAT(queue.read(buffer), ElementsAre(50, 6, 3, 4));
  queue.copy(buffer, flat, Region{1, 2}.at(2, 0), 0);
  queue.write_async(flat, std::vector<Pixel>{99}, Region{1}).wait();
  std::vector<Pixel> result(6);
  queue.read_into_async(flat, borrow(result)).wait();
  EXPECT_THAT(result, ElementsAre(99, 1, 50, 3, 4, 6));
}

TEST_F(ImageCommandsTest, AsyncCopiesReachAnImageFromAnotherAndFromABuffer) {
  const Image image = counted_image(ImageDescriptor::image2d(3, 2));
  queue.copy_async(counted_image(ImageDescriptor::image2d(4, 3)), image, Region{2}.at(1, 2), {0, 1})
      .wait();
  queue.copy_async(Buffer<Pixel>(context, counted_from(50, 3)), image, Region{1, 2}.at(2, 0), 1)
      .wait();
  EXPECT_THAT(queue.read<Pixel>(image), ElementsAre(0, 1, 51, 9, 10, 52));
}

TEST_F(ImageCommandsTest, AMappingTellsItsSizeAndHowItsRowsLie) {
  const Image image = counted_image(ImageDescriptor::image3d(4, 3, 3));
  const auto mapped = queue.map<Pixel>(image, MapAccess::read, Region{3, 2, 2}.at(1, 1, 1));
  EXPECT_THAT(mapped.region().extent(), ElementsAre(3, 2, 2));
  const Pixel* const first = mapped.row().data();
  EXPECT_EQ(first[0], 17U);
  EXPECT_EQ(first[mapped.pitch().row_bytes() / sizeof(Pixel)], 21U);
  EXPECT_EQ(first[mapped.pitch().slice_bytes() / sizeof(Pixel)], 29U);
}

TEST_F(ImageCommandsTest, AColorIsConvertedToTheFormat) {
  const Image image(context, {ChannelOrder::bgra, ChannelType::unorm_int8},
                    ImageDescriptor::image2d(2, 1));
  queue.fill_async(image, Float4(1, 0.2F, 0, 1)).wait();
  queue.migrate(image);
  EXPECT_THAT(queue.read<UChar4>(image), testing::Each(UChar4(0, 51, 255, 255)));
  EXPECT_THAT([&] { queue.fill(image, UInt4()); }, throws<ArgumentError>("float4, but got uint4"));
}

TEST_F(ImageCommandsTest, MistakesAreExplainedAndLoseNothing) {
  const Image image = counted_image(ImageDescriptor::image2d(4, 2));
  EXPECT_THAT([&] { return queue.read<Pixel>(image, Region{2, 2}.at(1, 1)); },
              throws<ArgumentError>("2x2 at (1, 1)", "image2d of 4x2"));
  EXPECT_THAT([&] { return queue.read<Pixel>(image, Region{2}.at(SIZE_MAX, 0)); },
              throws<ArgumentError>("does not fit"));
  EXPECT_THAT([&] { return queue.read<Float4>(image); },
              throws<ArgumentError>("a pixel has 4 bytes"));
  EXPECT_THAT([&] { queue.copy(image, Buffer<Pixel>(context, 7)); },
              throws<ArgumentError>("8 elements", "of 7"));
  EXPECT_THAT([&] { queue.copy(image, Image(context, {}, image.descriptor())); },
              throws<ArgumentError>("CL_UNSIGNED_INT8", "CL_UNORM_INT8"));
  std::vector<Pixel> too_few(7);
  EXPECT_THAT([&] { queue.write_async(image, std::move(too_few)); },
              throws<ArgumentError>("needs 32 bytes", "has 28"));
  EXPECT_EQ(too_few.size(), 7U);  // NOLINT(bugprone-use-after-move)
  EXPECT_TRUE(queue.read<Pixel>(image, Region{0}).empty());
}

}  // namespace
}  // namespace clade
