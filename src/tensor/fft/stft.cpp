#include <clade/tensor/creation.hpp>
#include <clade/tensor/elementwise.hpp>
#include <clade/tensor/reductions.hpp>
#include <clade/tensor/stft.hpp>

#include <fmt/format.h>

#include "compiler/arithmetic.hpp"
#include "graph/axes.hpp"
#include "graph/promotion.hpp"
#include "graph/scalars.hpp"
#include "tensor/along_axis.hpp"
#include "tensor/conversion.hpp"
#include "tensor/operands.hpp"

namespace clade::fft {
namespace {

constexpr std::int64_t most_hop = std::int64_t{1} << 30;
constexpr std::int64_t most_samples = std::int64_t{1} << 56;

struct Framing {
  Framing(std::string_view action, const Tensor& window, const StftOptions& options)
      : width(window.size()),
        hop(options.hop().value_or(std::max<std::int64_t>(width / 4, 1))),
        size(options.size().value_or(width)),
        margin(options.is_centered() ? width / 2 : 0) {
    graph::require_rank_one(action, "the window", window.shape());
    if (graph::is_complex(window.dtype()))
      throw ArgumentError(
          fmt::format("{}: the window must be real, but is {}", action, to_string(window.dtype())));
    if (hop > most_hop)
      throw ShapeError(
          fmt::format("{}: the hop must be at most {}, but is {}", action, most_hop, hop));
    if (width < 1 || hop < 1 || size < width) {
      throw ShapeError(fmt::format(
          "{}: the window's size and the hop must be positive, and the transform no shorter than "
          "the window, but they are {}, {} and {}",
          action, width, hop, size));
    }
  }

  std::int64_t width;
  std::int64_t hop;
  std::int64_t size;
  std::int64_t margin;
};

// Overlap-add of `[batch, frames, width]` at a distance of `hop`. Each frame is split into blocks
// of one hop, and block `j` of all frames forms row `j`. Padding the rows, and reading them back
// one block shorter, shifts row `j` by `j` blocks. What is left is a sum over the rows.
Tensor overlap_add(const Tensor& frames, std::int64_t hop) {
  const std::int64_t batch = frames.shape()[0];
  const std::int64_t count = frames.shape()[1];
  const std::int64_t blocks = compiler::ceil_div(frames.shape()[2], hop);
  const std::int64_t hops = count + blocks - 1;
  const Tensor in_blocks = detail::resized(frames, 2, blocks * hop)
                               .reshape({batch, count, blocks, hop})
                               .permute({0, 2, 1, 3});
  const Tensor shifted = detail::resized(in_blocks, 2, hops + 1)
                             .reshape({batch, blocks * (hops + 1), hop})
                             .slice(1, 0, blocks * hops);
  return sum(shifted.reshape({batch, blocks, hops * hop}), 1);
}

}  // namespace

Tensor stft(const Tensor& signal, const Tensor& window, const StftOptions& options) {
  const Framing framing("stft", window, options);
  const std::size_t axis = graph::resolve_axis("stft", -1, signal.shape());
  if (graph::is_complex(signal.dtype()) && !options.is_two_sided())
    throw ArgumentError("stft: a complex signal needs StftOptions().two_sided()");
  if (signal.shape()[axis] + (2 * framing.margin) < framing.width) {
    throw ShapeError(fmt::format("stft: a signal of {} samples is shorter than the window of {}",
                                 signal.shape()[axis], framing.width));
  }
  std::int64_t after = framing.margin;
  // Else the last samples would lie only under the edge of a window.
  const std::int64_t beyond_first = signal.shape()[axis] + (2 * framing.margin) - framing.width;
  if (options.is_centered()) after += compiler::round_up(beyond_first, framing.hop) - beyond_first;
  const Tensor samples = detail::widened_to_float(signal);
  const Tensor frames = detail::padded_along(samples, -1, framing.margin, after)
                            .windows(-1, framing.width, framing.hop) *
                        window;
  const Options each = Options().size(framing.size).norm(options.norm());
  return options.is_two_sided() ? fft(frames, each) : rfft(frames, each);
}

Tensor istft(const Tensor& spectra, const Tensor& window, const StftOptions& options) {
  const Framing framing("istft", window, options);
  const std::int64_t bins = options.is_two_sided() ? framing.size : (framing.size / 2) + 1;
  if (spectra.rank() < 2 || spectra.shape()[-1] != bins || spectra.shape()[-2] == 0) {
    throw ShapeError(
        fmt::format("istft: the spectra must be [..., frames, {}], with a frame, but are {}", bins,
                    to_string(spectra.shape())));
  }
  const std::int64_t count = spectra.shape()[-2];
  if (count > most_samples / framing.hop)
    throw ShapeError(
        fmt::format("istft: {} frames with a hop of {} are too long", count, framing.hop));
  const std::int64_t length =
      options.length().value_or(((count - 1) * framing.hop) + framing.width - (2 * framing.margin));
  if (length < 0 || length > most_samples)
    throw ShapeError(fmt::format("istft: the length is {}", length));
  const auto signal_of = [&](const Tensor& frames) {
    const Tensor all = overlap_add(frames, framing.hop);
    return detail::resized(all, 1, framing.margin + length)
        .slice(1, framing.margin, framing.margin + length);
  };
  const Options each = Options().size(framing.size).norm(options.norm());
  const Tensor lines = spectra.reshape({spectra.size() / (count * bins), count, bins});
  const Tensor frames = options.is_two_sided() ? ifft(lines, each) : irfft(lines, each);
  const Tensor weights = window.astype(graph::part_dtype(frames.dtype()));
  const Tensor overlap = signal_of(square(weights).broadcast({1, count, framing.width}));
  // Below this, rounding would leave only a few digits of a sample.
  const double least_share = weights.dtype() == DType::f64 ? 1e-24 : 1e-8;
  const auto complain = [](const Scalar& sample) {
    throw ArgumentError(fmt::format(
        "istft: sample {} is lost, since the window vanishes there in all frames; use centered "
        "frames, a smaller hop or another window",
        graph::to_text(sample)));
  };
  const Tensor divisor = detail::checked(overlap, overlap <= least_share * max(square(weights)),
                                         arange(length, window.stream()).expand_dims(0), complain);
  const Shape one_frame =
      graph::without_axes(spectra.shape(), {std::uint64_t{1} << (spectra.rank() - 1)});
  return (signal_of(frames.slice(2, 0, framing.width) * weights) / divisor)
      .reshape(graph::with_extent(one_frame, one_frame.rank() - 1, length));
}

}  // namespace clade::fft
