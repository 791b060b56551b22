#pragma once

#include <clade/base/vector.hpp>
#include <clade/memory/image.hpp>
#include <clade/queue/download.hpp>
#include <clade/queue/submission.hpp>

#include <concepts>
#include <cstddef>
#include <optional>
#include <vector>

namespace clade {

/// Red, green, blue and alpha, in the type that a kernel would write: `Int4` and `UInt4` for images
/// of signed and unsigned integers, and `Float4` for all others.
template <class T>
concept FillColor = std::same_as<T, Float4> || std::same_as<T, Int4> || std::same_as<T, UInt4>;

namespace detail {

/// Pixels of an image; all of them if there is no region.
struct ImagePart {
  const Image& image;
  std::optional<Region> region;
};

/// How many values of `value_bytes` its pixels make; throws unless that is a whole number.
[[nodiscard]] std::size_t count_values(const ImagePart& part, std::size_t value_bytes);

Event write_image(const Submission& submission, const ImagePart& to, const HostSource& from,
                  Pitch pitch);
Event read_image(const Submission& submission, const ImagePart& from, const HostTarget& to,
                 Pitch pitch = {});
Event fill_image(const Submission& submission, const ImagePart& to, const void* color, DType lane);
Event copy_image(const Submission& submission, const ImagePart& from, const Image& to,
                 Position to_first);
Event copy_image_to_buffer(const Submission& submission, const ImagePart& from, const AnyBuffer& to,
                           std::size_t to_first);
Event copy_buffer_to_image(const Submission& submission, const AnyBuffer& from,
                           std::size_t from_first, const ImagePart& to);

}  // namespace detail

/// Transfers to, from and between images. Without a region, all of the image is meant. Pixels are
/// moved as they are stored, from or to any contiguous range whose rows lie `pitch` apart.
template <class Target>
class ImageCommands {
 public:
  template <HostRange Range>
  void write(const Image& to, const Range& pixels, const std::optional<Region>& region = {},
             Pitch pitch = {}) const {
    detail::write_image(detail::finished(*this), {to, region},
                        detail::HostSource(detail::bytes_of(pixels)), pitch);
  }
  Event write_async(const Image& to, const detail::Upload<void>& pixels,
                    const std::optional<Region>& region = {}, Pitch pitch = {},
                    Origin origin = Origin::current()) const {
    return detail::write_image(detail::flushed(*this, origin), {to, region}, pixels, pitch);
  }

  /// The pixels, row after row. `T` is a pixel or a channel: `read<UChar4>(image)`.
  template <DeviceCopyable T>
  [[nodiscard]] std::vector<T> read(const Image& from,
                                    const std::optional<Region>& region = {}) const {
    return detail::download<T>(
        detail::count_values({from, region}, sizeof(T)), [&](const detail::HostTarget& to) {
          return detail::read_image(detail::finished(*this), {from, region}, to);
        });
  }
  template <DeviceCopyable T>
  Future<std::vector<T>> read_async(const Image& from, const std::optional<Region>& region = {},
                                    Origin origin = Origin::current()) const {
    return detail::download_async<T>(
        detail::count_values({from, region}, sizeof(T)), [&](const detail::HostTarget& to) {
          return detail::read_image(detail::flushed(*this, origin), {from, region}, to);
        });
  }

  template <HostRange Range>
    requires std::ranges::borrowed_range<Range>
  void read_into(const Image& from, Range&& pixels, const std::optional<Region>& region = {},
                 Pitch pitch = {}) const {
    detail::read_image(detail::finished(*this), {from, region}, {detail::writable_bytes_of(pixels)},
                       pitch);
  }
  template <class T>
  Event read_into_async(const Image& from, Borrowed<T> pixels,
                        const std::optional<Region>& region = {}, Pitch pitch = {},
                        Origin origin = Origin::current()) const {
    return detail::read_image(detail::flushed(*this, origin), {from, region},
                              {std::as_writable_bytes(pixels.span())}, pitch);
  }

  template <FillColor Color>
  void fill(const Image& to, const Color& color, const std::optional<Region>& region = {}) const {
    detail::fill_image(detail::finished(*this), {to, region}, &color,
                       element_type_of<Color>.dtype());
  }
  template <FillColor Color>
  Event fill_async(const Image& to, const Color& color, const std::optional<Region>& region = {},
                   Origin origin = Origin::current()) const {
    return detail::fill_image(detail::flushed(*this, origin), {to, region}, &color,
                              element_type_of<Color>.dtype());
  }

  /// Between images of one format, which may be of different kinds.
  void copy(const Image& from, const Image& to, const std::optional<Region>& region = {},
            Position to_first = {}) const {
    detail::copy_image(detail::finished(*this), {from, region}, to, to_first);
  }
  Event copy_async(const Image& from, const Image& to, const std::optional<Region>& region = {},
                   Position to_first = {}, Origin origin = Origin::current()) const {
    return detail::copy_image(detail::flushed(*this, origin), {from, region}, to, to_first);
  }

  /// To and from a buffer, in which the rows follow each other from element `first` on.
  void copy(const Image& from, const AnyBuffer& to, const std::optional<Region>& region = {},
            std::size_t first = 0) const {
    detail::copy_image_to_buffer(detail::finished(*this), {from, region}, to, first);
  }
  Event copy_async(const Image& from, const AnyBuffer& to, const std::optional<Region>& region = {},
                   std::size_t first = 0, Origin origin = Origin::current()) const {
    return detail::copy_image_to_buffer(detail::flushed(*this, origin), {from, region}, to, first);
  }
  void copy(const AnyBuffer& from, const Image& to, const std::optional<Region>& region = {},
            std::size_t first = 0) const {
    detail::copy_buffer_to_image(detail::finished(*this), from, first, {to, region});
  }
  Event copy_async(const AnyBuffer& from, const Image& to, const std::optional<Region>& region = {},
                   std::size_t first = 0, Origin origin = Origin::current()) const {
    return detail::copy_buffer_to_image(detail::flushed(*this, origin), from, first, {to, region});
  }

 private:
  friend Target;
  friend Commands<Target>;

  ImageCommands() = default;
};

}  // namespace clade
