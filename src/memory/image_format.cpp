#include <clade/base/error.hpp>
#include <clade/memory/image_format.hpp>

#include <fmt/core.h>

namespace clade {
namespace {

// With padding; 0 for an order of a vendor.
std::size_t stored_channels(ChannelOrder order) {
  using enum ChannelOrder;
  switch (order) {
    case r:
    case a:
    case intensity:
    case luminance:
    case depth: return 1;
    case rg:
    case ra:
    case rx: return 2;
    case rgb:
    case rgx:
    case srgb: return 3;
    case rgba:
    case bgra:
    case argb:
    case abgr:
    case rgbx:
    case srgba:
    case sbgra:
    case srgbx: return 4;
    default: return 0;
  }
}

// 0 for a type that packs several channels together.
std::size_t channel_bytes(ChannelType type) {
  using enum ChannelType;
  switch (type) {
    case snorm_int8:
    case unorm_int8:
    case signed_int8:
    case unsigned_int8: return 1;
    case snorm_int16:
    case unorm_int16:
    case signed_int16:
    case unsigned_int16:
    case half_float:
    case unorm_int10x6_ext:
    case unorm_int12x4_ext:
    case unorm_int14x2_ext:
    case unsigned_int10x6_ext:
    case unsigned_int12x4_ext:
    case unsigned_int14x2_ext: return 2;
    case signed_int32:
    case unsigned_int32:
    case float_: return 4;
    default: return 0;
  }
}

// 0 if it is not known.
std::size_t bytes_of_pixel(ChannelOrder order, ChannelType type) {
  const bool is_rgb = order == ChannelOrder::rgb || order == ChannelOrder::rgbx;
  switch (type) {
    case ChannelType::unorm_short_565:
    case ChannelType::unorm_short_555: return is_rgb ? 2 : 0;
    case ChannelType::unorm_int_101010: return is_rgb ? 4 : 0;
    case ChannelType::unorm_int_101010_2:
    case ChannelType::unorm_int_2_101010_ext: return stored_channels(order) == 4 ? 4 : 0;
    case ChannelType::unorm_int24: return order == ChannelOrder::depth_stencil ? 4 : 0;
    default: break;
  }
  if (order == ChannelOrder::depth_stencil) return type == ChannelType::float_ ? 8 : 0;
  return stored_channels(order) * channel_bytes(type);
}

}  // namespace

std::size_t ImageFormat::pixel_bytes() const {
  if (const std::size_t bytes = bytes_of_pixel(order_, type_); bytes != 0) return bytes;
  throw ArgumentError(
      fmt::format("size a pixel of {}: core OpenCL has no such format", to_string(*this)),
      Status::invalid_image_format_descriptor);
}

std::string to_string(ImageFormat format) {
  return fmt::format("{}, {}", to_string(format.order()), to_string(format.type()));
}

}  // namespace clade
