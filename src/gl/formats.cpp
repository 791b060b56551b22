#include "gl/formats.hpp"

#include <array>

namespace clade::gl {
namespace {

/// The internal formats that have one, two and four channels of a type.
struct FormatFamily {
  std::array<GLenum, 3> internal;
  ChannelType image_type;
  GLenum type;
  bool is_integer = false;
};

constexpr FormatFamily format_families[]{
    {{GL_R8, GL_RG8, GL_RGBA8}, ChannelType::unorm_int8, GL_UNSIGNED_BYTE},
    {{GL_RED, GL_RG, GL_RGBA}, ChannelType::unorm_int8, GL_UNSIGNED_BYTE},
    {{GL_R16, GL_RG16, GL_RGBA16}, ChannelType::unorm_int16, GL_UNSIGNED_SHORT},
    {{GL_R8_SNORM, GL_RG8_SNORM, GL_RGBA8_SNORM}, ChannelType::snorm_int8, GL_BYTE},
    {{GL_R16_SNORM, GL_RG16_SNORM, GL_RGBA16_SNORM}, ChannelType::snorm_int16, GL_SHORT},
    {{GL_R16F, GL_RG16F, GL_RGBA16F}, ChannelType::half_float, GL_HALF_FLOAT},
    {{GL_R32F, GL_RG32F, GL_RGBA32F}, ChannelType::float_, GL_FLOAT},
    {{GL_R8I, GL_RG8I, GL_RGBA8I}, ChannelType::signed_int8, GL_BYTE, true},
    {{GL_R16I, GL_RG16I, GL_RGBA16I}, ChannelType::signed_int16, GL_SHORT, true},
    {{GL_R32I, GL_RG32I, GL_RGBA32I}, ChannelType::signed_int32, GL_INT, true},
    {{GL_R8UI, GL_RG8UI, GL_RGBA8UI}, ChannelType::unsigned_int8, GL_UNSIGNED_BYTE, true},
    {{GL_R16UI, GL_RG16UI, GL_RGBA16UI}, ChannelType::unsigned_int16, GL_UNSIGNED_SHORT, true},
    {{GL_R32UI, GL_RG32UI, GL_RGBA32UI}, ChannelType::unsigned_int32, GL_UNSIGNED_INT, true},
};

}  // namespace

std::optional<PixelFormat> pixel_format(GLenum internal_format) {
  constexpr std::array orders{ChannelOrder::r, ChannelOrder::rg, ChannelOrder::rgba};
  constexpr std::array<GLenum, 3> reals{GL_RED, GL_RG, GL_RGBA};
  constexpr std::array<GLenum, 3> integers{GL_RED_INTEGER, GL_RG_INTEGER, GL_RGBA_INTEGER};
  for (const FormatFamily& family : format_families) {
    for (std::size_t i = 0; i < orders.size(); ++i) {
      if (family.internal[i] != internal_format) continue;
      return PixelFormat{
          {orders[i], family.image_type}, family.is_integer ? integers[i] : reals[i], family.type};
    }
  }
  switch (internal_format) {
    case GL_SRGB8_ALPHA8:
      return PixelFormat{{ChannelOrder::srgba, ChannelType::unorm_int8}, GL_RGBA, GL_UNSIGNED_BYTE};
    case GL_DEPTH_COMPONENT16:
      return PixelFormat{
          {ChannelOrder::depth, ChannelType::unorm_int16}, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT};
    case GL_DEPTH_COMPONENT32F:
      return PixelFormat{{ChannelOrder::depth, ChannelType::float_}, GL_DEPTH_COMPONENT, GL_FLOAT};
    default: return std::nullopt;
  }
}

}  // namespace clade::gl
