#include "run/pixels.hpp"

#include "usage_error.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace clade::cli {
namespace {

bool holds_whole_pixel(DType dtype) { return dtype == DType::u32 || dtype == DType::i32; }

// Luma by ITU-R BT.601, as JPEG defines it. It keeps a grey pixel's value exactly.
std::uint8_t luma(std::span<const std::uint8_t> pixel) {
  return static_cast<std::uint8_t>((299 * pixel[0] + 587 * pixel[1] + 114 * pixel[2] + 500) / 1000);
}

std::vector<std::uint8_t> keep_channels(const Picture& picture, std::size_t channels) {
  std::vector<std::uint8_t> kept;
  kept.reserve(picture.width * picture.height * channels);
  for (std::size_t first = 0; first < picture.pixels.size(); first += Picture::channels) {
    const auto pixel = std::span(picture.pixels).subspan(first, Picture::channels);
    for (std::size_t channel = 0; channel < channels; ++channel) {
      kept.push_back(channels == 1 ? luma(pixel) : pixel[channel]);
    }
  }
  return kept;
}

template <class Real>
HostArray to_unit_range(const std::vector<std::uint8_t>& levels, const Shape& shape) {
  HostArray result(dtype_of<Real>, shape);
  std::ranges::transform(levels, result.values<Real>().begin(),
                         [](std::uint8_t level) { return static_cast<Real>(level / 255.0); });
  return result;
}

template <class Number>
std::vector<std::uint8_t> clamped_levels(std::span<const Number> samples, double scale) {
  std::vector<std::uint8_t> levels(samples.size());
  std::ranges::transform(samples, levels.begin(), [=](Number sample) {
    const double level = std::fmin(std::fmax(sample * scale, 0.0), 255.0);  // NaN becomes 0.
    return static_cast<std::uint8_t>(std::lround(level));
  });
  return levels;
}

std::vector<std::uint8_t> to_levels(const HostArray& samples) {
  if (samples.dtype() == DType::u8) return clamped_levels(samples.values<std::uint8_t>(), 1);
  if (samples.dtype() == DType::f32) return clamped_levels(samples.values<float>(), 255);
  const HostArray wide = convert(samples, DType::f64);
  return clamped_levels(wide.values<double>(),
                        kind_of(samples.dtype()) == DTypeKind::real ? 255 : 1);
}

}  // namespace

HostArray to_samples(const Picture& picture, ElementType type, bool as_grey) {
  const Shape plane{picture.height, picture.width};
  if (!as_grey && type.lanes() == 1 && holds_whole_pixel(type.dtype())) {
    const auto bytes = std::as_bytes(std::span(picture.pixels));
    return {type.dtype(), plane, {bytes.begin(), bytes.end()}};
  }
  if (type.lanes() == 2) throw UsageError("a pixel does not fit {}", to_string(type));

  const std::size_t channels = as_grey ? 1 : type.lanes() == 3 ? 3 : Picture::channels;
  const Shape shape = as_grey ? plane : Shape{picture.height, picture.width, channels};
  const std::vector<std::uint8_t> levels = keep_channels(picture, channels);
  switch (type.dtype()) {
    case DType::f16: return to_unit_range<Half>(levels, shape);
    case DType::f32: return to_unit_range<float>(levels, shape);
    case DType::f64: return to_unit_range<double>(levels, shape);
    default: return convert(HostArray::from(levels, shape), type.dtype());
  }
}

bool is_picture_of(std::size_t samples, Extent extent) {
  const std::size_t area = extent.area();
  return area > 0 && (samples == area || samples == 3 * area || samples == 4 * area);
}

Picture to_picture(const HostArray& samples, Extent extent, bool as_grey) {
  Picture picture{extent.width, extent.height,
                  std::vector<std::uint8_t>(extent.area() * Picture::channels, 255)};
  const std::size_t channels = samples.shape().element_count() / extent.area();
  if (channels == 1 && !as_grey && holds_whole_pixel(samples.dtype())) {
    std::memcpy(picture.pixels.data(), samples.bytes().data(), picture.pixels.size());
    return picture;
  }
  const std::vector<std::uint8_t> levels = to_levels(samples);
  for (std::size_t pixel = 0; pixel < extent.area(); ++pixel) {
    for (std::size_t channel = 0; channel < std::max<std::size_t>(channels, 3); ++channel) {
      picture.pixels[pixel * Picture::channels + channel] =
          levels[pixel * channels + channel % channels];
    }
  }
  return picture;
}

}  // namespace clade::cli
