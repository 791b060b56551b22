// A transposed convolution is a plain one with flipped filters. With a stride, each of the pixels
// that one step spans takes other taps: those become channels, which are then interleaved
// (sub-pixel convolution). So no product is with a zero that the stride has put in.

#include <clade/tensor/creation.hpp>
#include <clade/tensor/products.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "graph/axes.hpp"
#include "graph/build.hpp"
#include "graph/views.hpp"
#include "ops/product/nodes.hpp"
#include "tensor/access.hpp"
#include "tensor/operands.hpp"

namespace clade {
namespace {

// The taps `first + step * stride + phase` of a filter.
struct TapBlock {
  std::int64_t first;
  std::int64_t steps;
  std::int64_t phases;
};

std::vector<TapBlock> blocks_of(std::int64_t taps, std::int64_t stride) {
  std::vector<TapBlock> blocks;
  if (taps >= stride) blocks.push_back({0, taps / stride, stride});
  if (taps % stride != 0) blocks.push_back({taps - (taps % stride), 1, taps % stride});
  return blocks;
}

// Zeros of `shape`, with the pixels of `images` placed from `corner` on, `steps` apart.
Tensor placed(const Tensor& images, const Shape& shape, std::array<std::int64_t, 2> corner,
              std::array<std::int64_t, 2> steps = {1, 1}) {
  if (shape == images.shape() && corner == std::array<std::int64_t, 2>{}) return images;
  return detail::derive(
      images, graph::update_slice(graph::zeros(images.dtype(), shape), detail::node_of(images),
                                  {{0}, {1, corner[0], steps[0]}, {2, corner[1], steps[1]}, {3}}));
}

// All its tensors have their channels last.
class TransposedConvolution {
 public:
  TransposedConvolution(const Tensor& images, const Tensor& filters, const ConvOptions& options,
                        const Shape& result)
      : images_(images),
        filters_(filters),
        options_(options),
        result_(result),
        directions_{options.y(), options.x()} {
    // With a dilation too, the phases would not take the taps in turn.
    std::array<std::int64_t, 2> steps{1, 1};
    Shape spread = images.shape();
    for (const std::size_t i : {0, 1}) {
      auto& [stride, padding, dilation] = directions_[i];
      if (stride > 1 && dilation == 1) continue;
      steps[i] = std::exchange(stride, 1);
      spread = graph::with_extent(
          spread, i + 1, result[i + 1] + (2 * padding) - ((filters.shape()[i] - 1) * dilation));
    }
    images_ = placed(images, spread, {}, steps);
  }

  [[nodiscard]] Tensor sum_of_blocks() const {
    Tensor total;
    for (const TapBlock y : blocks_of(filters_.shape()[0], directions_[0].stride)) {
      for (const TapBlock x : blocks_of(filters_.shape()[1], directions_[1].stride)) {
        const Tensor part = convolve({y, x});
        total = total.has_value() ? total + part : part;
      }
    }
    return total;
  }

 private:
  [[nodiscard]] Tensor convolve(const std::array<TapBlock, 2>& blocks) const {
    const auto [y, x] = blocks;
    const std::int64_t groups = options_.groups();
    const std::int64_t channels = filters_.shape()[2];
    const Tensor filters =
        filters_.slice(0, y.first, y.first + (y.steps * y.phases))
            .slice(1, x.first, x.first + (x.steps * x.phases))
            .reshape({y.steps, y.phases, x.steps, x.phases, channels, groups, -1})
            .flip({0, 2})
            .permute({0, 2, 6, 5, 1, 3, 4})
            .reshape({y.steps, x.steps, filters_.shape()[3] / groups, -1});
    std::array<std::int64_t, 2> margins{};
    std::array<std::int64_t, 2> corner{};
    for (const std::size_t i : {0, 1}) {
      const auto [stride, padding, dilation] = directions_[i];
      const std::int64_t reach = (blocks[i].steps - 1) * dilation;
      const std::int64_t skipped = stride == 1 ? std::min(padding, reach) : 0;
      margins[i] = reach - skipped;
      corner[i] = blocks[i].first + skipped - padding;
    }
    const Tensor sums = conv2d(images_, filters,
                               ConvOptions(options_)
                                   .channels_first(false)
                                   .stride(1)
                                   .padding(margins[0], margins[1])
                                   .dilation(directions_[0].dilation, directions_[1].dilation));
    const Shape& shape = sums.shape();
    const Tensor interleaved =
        sums.reshape({shape[0], shape[1], shape[2], groups, y.phases, x.phases, channels})
            .permute({0, 1, 4, 2, 5, 3, 6})
            .pad({0, 0, 0, 0, 0, 0, 0}, {0, 0, directions_[0].stride - y.phases, 0,
                                         directions_[1].stride - x.phases, 0, 0})
            .reshape({shape[0], shape[1] * directions_[0].stride, -1, result_[3]});
    return placed(interleaved, result_, corner);
  }

  Tensor images_;
  const Tensor& filters_;
  const ConvOptions& options_;
  const Shape& result_;
  std::array<ConvOptions::Direction, 2> directions_;
};

}  // namespace

Tensor conv_transpose2d(const Tensor& images, const Tensor& filters, const ConvOptions& options,
                        std::array<std::int64_t, 2> output_padding) {
  const Shape shape =
      ops::transposed_convolution_shape(images.shape(), filters.shape(), options, output_padding);
  const DType dtype =
      detail::common_dtype("conv_transpose2d", std::array<Operand, 2>{images, filters});
  const Tensor result =
      images.size() == 0 || filters.size() == 0 || shape.element_count() == 0
          ? zeros(shape, dtype, images.stream())
          : TransposedConvolution(images.permute(ops::image_axes(options)),
                                  filters.permute(ops::filter_axes(options)), options, shape)
                .sum_of_blocks();
  return options.is_channels_first() ? result.permute({0, 3, 1, 2}) : result;
}

}  // namespace clade
