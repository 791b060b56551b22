#pragma once

#include <clade/memory/buffer.hpp>
#include <clade/memory/region.hpp>
#include <clade/queue/download.hpp>
#include <clade/queue/submission.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace clade {

namespace detail {

/// Elements of a buffer that is seen as rows and slices.
struct BufferRect {
  const AnyBuffer& buffer;
  Region region;
  Pitch pitch;
};

/// The number of elements; throws unless they lie inside the buffer.
[[nodiscard]] std::size_t count_rect(const BufferRect& rect);

Event write_rect(const Submission& submission, const BufferRect& to, const HostSource& from,
                 Pitch host_pitch);
Event read_rect(const Submission& submission, const BufferRect& from, const HostTarget& to,
                Pitch host_pitch = {});
Event copy_rect(const Submission& submission, const BufferRect& from, const BufferRect& to);

}  // namespace detail

/// Transfers of a rectangle or a box in a buffer whose rows and slices lie `pitch` apart. On the
/// host, the region starts at the first element of the range, and has `host_pitch`.
template <class Target>
class RectCommands {
 public:
  template <class T>
  void write_rect(const Buffer<T>& to, const Region& region, Pitch pitch,
                  std::span<const detail::Given<T>> values, Pitch host_pitch = {}) const {
    detail::write_rect(detail::finished(*this), {to, region, pitch},
                       detail::HostSource(std::as_bytes(values)), host_pitch);
  }
  template <class T>
  Event write_rect_async(const Buffer<T>& to, const Region& region, Pitch pitch,
                         const detail::Upload<detail::Given<T>>& values, Pitch host_pitch = {},
                         Origin origin = Origin::current()) const {
    return detail::write_rect(detail::flushed(*this, origin), {to, region, pitch}, values,
                              host_pitch);
  }

  /// The region's elements, row after row.
  template <class T>
  [[nodiscard]] std::vector<T> read_rect(const Buffer<T>& from, const Region& region,
                                         Pitch pitch) const {
    const detail::BufferRect rect{from, region, pitch};
    return detail::download<T>(detail::count_rect(rect), [&](const detail::HostTarget& to) {
      return detail::read_rect(detail::finished(*this), rect, to);
    });
  }
  template <class T>
  Future<std::vector<T>> read_rect_async(const Buffer<T>& from, const Region& region, Pitch pitch,
                                         Origin origin = Origin::current()) const {
    const detail::BufferRect rect{from, region, pitch};
    return detail::download_async<T>(detail::count_rect(rect), [&](const detail::HostTarget& to) {
      return detail::read_rect(detail::flushed(*this, origin), rect, to);
    });
  }

  template <class T>
  void read_rect_into(const Buffer<T>& from, const Region& region, Pitch pitch,
                      std::span<detail::Given<T>> values, Pitch host_pitch = {}) const {
    detail::read_rect(detail::finished(*this), {from, region, pitch},
                      {std::as_writable_bytes(values)}, host_pitch);
  }
  template <class T>
  Event read_rect_into_async(const Buffer<T>& from, const Region& region, Pitch pitch,
                             Borrowed<detail::Given<T>> values, Pitch host_pitch = {},
                             Origin origin = Origin::current()) const {
    return detail::read_rect(detail::flushed(*this, origin), {from, region, pitch},
                             {std::as_writable_bytes(values.span())}, host_pitch);
  }

  template <class T>
  void copy_rect(const Buffer<T>& from, const Region& region, Pitch from_pitch, const Buffer<T>& to,
                 Position to_first, Pitch to_pitch) const {
    detail::copy_rect(detail::finished(*this), {from, region, from_pitch},
                      {to, region.at(to_first), to_pitch});
  }
  template <class T>
  Event copy_rect_async(const Buffer<T>& from, const Region& region, Pitch from_pitch,
                        const Buffer<T>& to, Position to_first, Pitch to_pitch,
                        Origin origin = Origin::current()) const {
    return detail::copy_rect(detail::flushed(*this, origin), {from, region, from_pitch},
                             {to, region.at(to_first), to_pitch});
  }

 private:
  friend Target;
  friend Commands<Target>;

  RectCommands() = default;
};

}  // namespace clade
