#pragma once

#include <clade/raw/generated/memory_enums.hpp>

#include <cstddef>
#include <string>

namespace clade {

using raw::ChannelOrder;
using raw::ChannelType;

/// The channels of a pixel and how they are stored.
class ImageFormat {
 public:
  /// The default is the one that every device with images has.
  constexpr ImageFormat() = default;
  constexpr ImageFormat(ChannelOrder order, ChannelType type) noexcept
      : order_(order), type_(type) {}

  [[nodiscard]] constexpr ChannelOrder order() const noexcept { return order_; }
  [[nodiscard]] constexpr ChannelType type() const noexcept { return type_; }

  /// The size of one pixel. Throws for a pair that OpenCL does not allow, and for a vendor's
  /// format whose pixels are not whole bytes.
  [[nodiscard]] std::size_t pixel_bytes() const;

  friend constexpr bool operator==(const ImageFormat&, const ImageFormat&) = default;

 private:
  // The layout is that of `cl_image_format`.
  ChannelOrder order_ = ChannelOrder::rgba;
  ChannelType type_ = ChannelType::unorm_int8;
};

/// "CL_RGBA, CL_UNORM_INT8".
[[nodiscard]] std::string to_string(ImageFormat format);

}  // namespace clade
