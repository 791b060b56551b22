// Convolutions in which each filter sees one channel, which have kernels of their own.

#include <gmock/gmock.h>

#include "host_library.hpp"
#include "streams.hpp"

namespace clade::test {
namespace {

class ConvolutionsByChannel : public OnEachFamily {
 protected:
  // Small whole numbers, so that every sum is exact.
  static HostTensor numbers(DType dtype, const Index& shape) {
    return {dtype, shape, [](const Index& at) {
              return Number{static_cast<Real>(
                  (((at[0] * 5) + (at[1] * at[1]) + (at[2] * (at[3] + 3))) % 5) - 2)};
            }};
  }

  static void check(DType dtype, const Index& image_shape, const Index& filter_shape,
                    const ConvOptions& options, const std::string& kernel) {
    const HostTensor images = numbers(dtype, image_shape);
    const HostTensor filters = numbers(dtype, filter_shape);
    const HostTensor expected = host_conv2d(images, filters, options);
    const bool is_first = options.is_channels_first();
    const Tensor found =
        conv2d((is_first ? images.permuted({0, 3, 1, 2}) : images).upload(stream()),
               (is_first ? filters.permuted({3, 2, 0, 1}) : filters).upload(stream()), options);
    EXPECT_THAT(explain(found), testing::HasSubstr(kernel));
    EXPECT_TRUE((is_first ? expected.permuted({0, 3, 1, 2}) : expected).matches(found));
  }
};
CLADE_ON_EACH_FAMILY(ConvolutionsByChannel);

CLADE_LABELS(small, each_runtime);
TEST_P(ConvolutionsByChannel, TakeWholeVectorsOfChannels) {
  check(DType::f32, {2, 5, 11, 16}, {3, 5, 1, 16}, ConvOptions().groups(16).padding(1, 2),
        "convolve_depthwise");
}

CLADE_LABELS(small);
TEST_P(ConvolutionsByChannel, TakeOddChannelsStridesAndDilations) {
  check(DType::f16, {1, 7, 23, 7}, {2, 3, 1, 7},
        ConvOptions().groups(7).stride(3, 2).dilation(2, 3).padding(2, 1), "convolve_depthwise");
}

TEST_P(ConvolutionsByChannel, AreSumsOfWindowsOverPlanes) {
  check(DType::f32, {1, 9, 40, 1}, {1, 17, 1, 1}, ConvOptions().padding(0, 8), "fused_");
  check(DType::i32, {2, 8, 13, 3}, {3, 2, 1, 6},
        ConvOptions().channels_first().groups(3).stride(1, 2).dilation(2, 1).padding(1), "fused_");
  check(DType::f32, {2, 9, 14, 3}, {3, 2, 1, 6},
        ConvOptions().channels_first().groups(3).stride(2, 3).dilation(2, 3).padding(1), "fused_");
}

}  // namespace
}  // namespace clade::test
