#pragma once

#include <clade/base/vector.hpp>
#include <clade/program/object_arguments.hpp>
#include <clade/queue/command_calls.hpp>
#include <clade/queue/native_kernel.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace clade {

/// Red, green, blue and alpha, in the type that a kernel would write: `Int4` and `UInt4` for images
/// of signed and unsigned integers, and `Float4` for all others.
template <class T>
concept FillColor = std::same_as<T, Float4> || std::same_as<T, Int4> || std::same_as<T, UInt4>;

/// Every command that a queue can run. `Target` is `Queue`, or the `QueueAfter` that `Queue::after`
/// returns; a function that takes a `const Commands<Target>&` accepts both.
///
/// An `_async` form is flushed, owns its host memory unless that is passed through `borrow`, and
/// goes on when its result is dropped.
template <class Target>
class Commands {
 public:
  /// @name Kernel launches
  /// The arguments are checked against the kernel's signature, and scalars are converted to its
  /// types where their values fit; a mismatch throws `ArgumentError`.
  /// @{

  /// Enqueues the kernel and returns. It makes no event and does not flush.
  template <KernelArgument... Arguments>
  void launch(const Kernel& kernel, const Grid& grid, const Arguments&... arguments) const {
    launch(kernel, grid, std::array<Argument, sizeof...(Arguments)>{Argument(arguments)...});
  }

  /// The same with a list made at run time.
  void launch(const Kernel& kernel, const Grid& grid, std::span<const Argument> arguments) const {
    detail::launch(submission(detail::Until::enqueued), kernel, grid, arguments);
  }

  /// Enqueues the kernel, flushes, and returns its event.
  template <KernelArgument... Arguments>
  Event launch_async(detail::Located<Kernel> kernel, const Grid& grid,
                     const Arguments&... arguments) const {
    return launch_async(kernel, grid,
                        std::array<Argument, sizeof...(Arguments)>{Argument(arguments)...});
  }

  Event launch_async(detail::Located<Kernel> kernel, const Grid& grid,
                     std::span<const Argument> arguments) const {
    return detail::launch(flushed(kernel.origin), kernel.value, grid, arguments);
  }
  /// @}

  /// @name Buffers
  /// Transfers to, from and between buffers. Positions count elements; for bytes, pass
  /// `buffer.reinterpret<std::byte>()`. A plain form has finished when it returns.
  /// @{

  /// Copies any contiguous range into the buffer, from element `first` on.
  template <class T>
  void write(const Buffer<T>& to, std::span<const detail::NonDeduced<T>> values,
             std::size_t first = 0) const {
    detail::write_buffer(blocking(), to, first, detail::HostSource(std::as_bytes(values)));
  }

  /// Takes a temporary vector over, copies any other range, and uses `borrow(range)` in place.
  template <class T>
  Event write_async(const Buffer<T>& to, const detail::Upload<detail::NonDeduced<T>>& values,
                    std::size_t first = 0, Origin origin = Origin::current()) const {
    return detail::write_buffer(flushed(origin), to, first, values);
  }

  /// The whole buffer, or `count` of its elements.
  template <class T>
  [[nodiscard]] std::vector<T> read(const Buffer<T>& from) const {
    return read(from, 0, from.size());
  }
  template <class T>
  [[nodiscard]] std::vector<T> read(const Buffer<T>& from, std::size_t first,
                                    std::size_t count) const {
    detail::check_range("read", {from, first, count});
    std::vector<T> values(count);
    read_into(from, values, first);
    return values;
  }

  template <class T>
  Future<std::vector<T>> read_async(const Buffer<T>& from,
                                    Origin origin = Origin::current()) const {
    return read_async(from, 0, from.size(), origin);
  }
  template <class T>
  Future<std::vector<T>> read_async(const Buffer<T>& from, std::size_t first, std::size_t count,
                                    Origin origin = Origin::current()) const {
    detail::check_range("read", {from, first, count});
    return detail::download_async<T>(count, [&](const detail::HostTarget& to) {
      return detail::read_buffer(flushed(origin), from, first, to);
    });
  }

  /// Fills a contiguous range with the buffer's elements from `first` on.
  template <class T>
  void read_into(const Buffer<T>& from, std::span<detail::NonDeduced<T>> values,
                 std::size_t first = 0) const {
    detail::read_buffer(blocking(), from, first, {std::as_writable_bytes(values)});
  }
  template <class T>
  Event read_into_async(const Buffer<T>& from, Borrowed<detail::NonDeduced<T>> values,
                        std::size_t first = 0, Origin origin = Origin::current()) const {
    return detail::read_buffer(flushed(origin), from, first,
                               {std::as_writable_bytes(values.span())});
  }

  /// Sets every element, or `count` of them, to `value`. Throws for a number that `T` cannot hold.
  template <class T>
  void fill(const Buffer<T>& to, const detail::FillValue<T>& value) const {
    fill(to, value, 0, to.size());
  }
  template <class T>
  void fill(const Buffer<T>& to, const detail::FillValue<T>& value, std::size_t first,
            std::size_t count) const {
    detail::fill_buffer(blocking(), {to, first, count}, &value);
  }

  template <class T>
  Event fill_async(const Buffer<T>& to, const detail::FillValue<T>& value,
                   Origin origin = Origin::current()) const {
    return fill_async(to, value, 0, to.size(), origin);
  }
  template <class T>
  Event fill_async(const Buffer<T>& to, const detail::FillValue<T>& value, std::size_t first,
                   std::size_t count, Origin origin = Origin::current()) const {
    return detail::fill_buffer(flushed(origin), {to, first, count}, &value);
  }

  /// Copies all of `from` to the start of `to`, or `count` elements between the given positions.
  template <class T>
  void copy(const Buffer<T>& from, const Buffer<T>& to) const {
    copy(from, to, 0, 0, from.size());
  }
  template <class T>
  void copy(const Buffer<T>& from, const Buffer<T>& to, std::size_t from_first,
            std::size_t to_first, std::size_t count) const {
    detail::copy_buffer(blocking(), {from, from_first, count}, {to, to_first, count});
  }

  template <class T>
  Event copy_async(const Buffer<T>& from, const Buffer<T>& to,
                   Origin origin = Origin::current()) const {
    return copy_async(from, to, 0, 0, from.size(), origin);
  }
  template <class T>
  Event copy_async(const Buffer<T>& from, const Buffer<T>& to, std::size_t from_first,
                   std::size_t to_first, std::size_t count,
                   Origin origin = Origin::current()) const {
    return detail::copy_buffer(flushed(origin), {from, from_first, count}, {to, to_first, count});
  }
  /// @}

  /// @name Rectangles in buffers
  /// Transfers of a rectangle or a box in a buffer whose rows and slices lie `pitch` apart. On the
  /// host, the region starts at the first element of the range, and has `host_pitch`.
  /// @{

  template <class T>
  void write_rect(const Buffer<T>& to, const Region& region, Pitch pitch,
                  std::span<const detail::NonDeduced<T>> values, Pitch host_pitch = {}) const {
    detail::write_rect(blocking(), {to, region, pitch}, detail::HostSource(std::as_bytes(values)),
                       host_pitch);
  }
  template <class T>
  Event write_rect_async(const Buffer<T>& to, const Region& region, Pitch pitch,
                         const detail::Upload<detail::NonDeduced<T>>& values, Pitch host_pitch = {},
                         Origin origin = Origin::current()) const {
    return detail::write_rect(flushed(origin), {to, region, pitch}, values, host_pitch);
  }

  /// The region's elements, row after row.
  template <class T>
  [[nodiscard]] std::vector<T> read_rect(const Buffer<T>& from, const Region& region,
                                         Pitch pitch) const {
    const detail::BufferRect rect{from, region, pitch};
    return detail::download<T>(detail::count_rect(rect), [&](const detail::HostTarget& to) {
      return detail::read_rect(blocking(), rect, to);
    });
  }
  template <class T>
  Future<std::vector<T>> read_rect_async(const Buffer<T>& from, const Region& region, Pitch pitch,
                                         Origin origin = Origin::current()) const {
    const detail::BufferRect rect{from, region, pitch};
    return detail::download_async<T>(detail::count_rect(rect), [&](const detail::HostTarget& to) {
      return detail::read_rect(flushed(origin), rect, to);
    });
  }

  template <class T>
  void read_rect_into(const Buffer<T>& from, const Region& region, Pitch pitch,
                      std::span<detail::NonDeduced<T>> values, Pitch host_pitch = {}) const {
    detail::read_rect(blocking(), {from, region, pitch}, {std::as_writable_bytes(values)},
                      host_pitch);
  }
  template <class T>
  Event read_rect_into_async(const Buffer<T>& from, const Region& region, Pitch pitch,
                             Borrowed<detail::NonDeduced<T>> values, Pitch host_pitch = {},
                             Origin origin = Origin::current()) const {
    return detail::read_rect(flushed(origin), {from, region, pitch},
                             {std::as_writable_bytes(values.span())}, host_pitch);
  }

  template <class T>
  void copy_rect(const Buffer<T>& from, const Region& region, Pitch from_pitch, const Buffer<T>& to,
                 Position to_first, Pitch to_pitch) const {
    detail::copy_rect(blocking(), {from, region, from_pitch}, {to, region.at(to_first), to_pitch});
  }
  template <class T>
  Event copy_rect_async(const Buffer<T>& from, const Region& region, Pitch from_pitch,
                        const Buffer<T>& to, Position to_first, Pitch to_pitch,
                        Origin origin = Origin::current()) const {
    return detail::copy_rect(flushed(origin), {from, region, from_pitch},
                             {to, region.at(to_first), to_pitch});
  }
  /// @}

  /// @name Images
  /// Transfers to, from and between images. Without a region, all of the image is meant. Pixels are
  /// moved as they are stored, from or to any contiguous range whose rows lie `pitch` apart.
  /// @{

  template <HostRange Range>
  void write(const Image& to, const Range& pixels, const std::optional<Region>& region = {},
             Pitch pitch = {}) const {
    detail::write_image(blocking(), {to, region}, detail::HostSource(detail::bytes_of(pixels)),
                        pitch);
  }
  Event write_async(const Image& to, const detail::Upload<void>& pixels,
                    const std::optional<Region>& region = {}, Pitch pitch = {},
                    Origin origin = Origin::current()) const {
    return detail::write_image(flushed(origin), {to, region}, pixels, pitch);
  }

  /// The pixels, row after row. `T` is a pixel or a channel: `read<UChar4>(image)`.
  template <DeviceCopyable T>
  [[nodiscard]] std::vector<T> read(const Image& from,
                                    const std::optional<Region>& region = {}) const {
    return detail::download<T>(detail::count_values({from, region}, sizeof(T)),
                               [&](const detail::HostTarget& to) {
                                 return detail::read_image(blocking(), {from, region}, to);
                               });
  }
  template <DeviceCopyable T>
  Future<std::vector<T>> read_async(const Image& from, const std::optional<Region>& region = {},
                                    Origin origin = Origin::current()) const {
    return detail::download_async<T>(
        detail::count_values({from, region}, sizeof(T)), [&](const detail::HostTarget& to) {
          return detail::read_image(flushed(origin), {from, region}, to);
        });
  }

  template <HostRange Range>
    requires std::ranges::borrowed_range<Range>
  void read_into(const Image& from, Range&& pixels, const std::optional<Region>& region = {},
                 Pitch pitch = {}) const {
    detail::read_image(blocking(), {from, region}, {detail::writable_bytes_of(pixels)}, pitch);
  }
  template <class T>
  Event read_into_async(const Image& from, Borrowed<T> pixels,
                        const std::optional<Region>& region = {}, Pitch pitch = {},
                        Origin origin = Origin::current()) const {
    return detail::read_image(flushed(origin), {from, region},
                              {std::as_writable_bytes(pixels.span())}, pitch);
  }

  template <FillColor Color>
  void fill(const Image& to, const Color& color, const std::optional<Region>& region = {}) const {
    detail::fill_image(blocking(), {to, region}, &color, element_type_of<Color>.dtype());
  }
  template <FillColor Color>
  Event fill_async(const Image& to, const Color& color, const std::optional<Region>& region = {},
                   Origin origin = Origin::current()) const {
    return detail::fill_image(flushed(origin), {to, region}, &color,
                              element_type_of<Color>.dtype());
  }

  /// Between images of one format, which may be of different kinds.
  void copy(const Image& from, const Image& to, const std::optional<Region>& region = {},
            Position to_first = {}) const {
    detail::copy_image(blocking(), {from, region}, to, to_first);
  }
  Event copy_async(const Image& from, const Image& to, const std::optional<Region>& region = {},
                   Position to_first = {}, Origin origin = Origin::current()) const {
    return detail::copy_image(flushed(origin), {from, region}, to, to_first);
  }

  /// To and from a buffer, in which the rows follow each other from element `first` on.
  void copy(const Image& from, const AnyBuffer& to, const std::optional<Region>& region = {},
            std::size_t first = 0) const {
    detail::copy_image_to_buffer(blocking(), {from, region}, to, first);
  }
  Event copy_async(const Image& from, const AnyBuffer& to, const std::optional<Region>& region = {},
                   std::size_t first = 0, Origin origin = Origin::current()) const {
    return detail::copy_image_to_buffer(flushed(origin), {from, region}, to, first);
  }
  void copy(const AnyBuffer& from, const Image& to, const std::optional<Region>& region = {},
            std::size_t first = 0) const {
    detail::copy_buffer_to_image(blocking(), from, first, {to, region});
  }
  Event copy_async(const AnyBuffer& from, const Image& to, const std::optional<Region>& region = {},
                   std::size_t first = 0, Origin origin = Origin::current()) const {
    return detail::copy_buffer_to_image(flushed(origin), from, first, {to, region});
  }
  /// @}

  /// @name Shared virtual memory
  /// Transfers to, from and within SVM, with the same names as for buffers. Each starts at the
  /// first element; for any other, pass a `subrange`.
  /// @{

  template <class T>
  void write(const Svm<T>& to, std::span<const detail::NonDeduced<T>> values) const {
    detail::write_svm(blocking(), to, detail::HostSource(std::as_bytes(values)));
  }
  template <class T>
  Event write_async(const Svm<T>& to, const detail::Upload<detail::NonDeduced<T>>& values,
                    Origin origin = Origin::current()) const {
    return detail::write_svm(flushed(origin), to, values);
  }

  template <class T>
  [[nodiscard]] std::vector<T> read(const Svm<T>& from) const {
    return detail::download<T>(from.size(), [&](const detail::HostTarget& to) {
      return detail::read_svm(blocking(), from, to);
    });
  }
  template <class T>
  Future<std::vector<T>> read_async(const Svm<T>& from, Origin origin = Origin::current()) const {
    return detail::download_async<T>(from.size(), [&](const detail::HostTarget& to) {
      return detail::read_svm(flushed(origin), from, to);
    });
  }

  template <class T>
  void read_into(const Svm<T>& from, std::span<detail::NonDeduced<T>> values) const {
    detail::read_svm(blocking(), from, {std::as_writable_bytes(values)});
  }
  template <class T>
  Event read_into_async(const Svm<T>& from, Borrowed<detail::NonDeduced<T>> values,
                        Origin origin = Origin::current()) const {
    return detail::read_svm(flushed(origin), from, {std::as_writable_bytes(values.span())});
  }

  template <class T>
  void fill(const Svm<T>& to, const detail::FillValue<T>& value) const {
    detail::fill_svm(blocking(), to, &value);
  }
  template <class T>
  Event fill_async(const Svm<T>& to, const detail::FillValue<T>& value,
                   Origin origin = Origin::current()) const {
    return detail::fill_svm(flushed(origin), to, &value);
  }

  template <class T>
  void copy(const Svm<T>& from, const Svm<T>& to) const {
    detail::copy_svm(blocking(), from, to);
  }
  template <class T>
  Event copy_async(const Svm<T>& from, const Svm<T>& to, Origin origin = Origin::current()) const {
    return detail::copy_svm(flushed(origin), from, to);
  }
  /// @}

  /// @name Mapping and migration
  /// Commands that change where memory can be used.
  /// @{

  /// Maps all of a buffer, or `count` of its elements, into host memory for as long as the result
  /// lives. Kernels must leave them alone meanwhile.
  template <class T>
  [[nodiscard]] Mapping<T> map(const Buffer<T>& buffer,
                               MapAccess access = MapAccess::read_write) const {
    return map(buffer, access, 0, buffer.size());
  }
  template <class T>
  [[nodiscard]] Mapping<T> map(const Buffer<T>& buffer, MapAccess access, std::size_t first,
                               std::size_t count) const {
    return Mapping<T>(detail::map_buffer(blocking(), {buffer, first, count}, access).mapping);
  }
  template <class T>
  Future<Mapping<T>> map_async(const Buffer<T>& buffer, MapAccess access = MapAccess::read_write,
                               Origin origin = Origin::current()) const {
    return map_async(buffer, access, 0, buffer.size(), origin);
  }
  template <class T>
  Future<Mapping<T>> map_async(const Buffer<T>& buffer, MapAccess access, std::size_t first,
                               std::size_t count, Origin origin = Origin::current()) const {
    return detail::when_mapped<Mapping<T>>(
        detail::map_buffer(flushed(origin), {buffer, first, count}, access));
  }

  /// The same for SVM.
  template <class T>
  [[nodiscard]] Mapping<T> map(const Svm<T>& svm, MapAccess access = MapAccess::read_write) const {
    return Mapping<T>(detail::map_svm(blocking(), svm, access).mapping);
  }
  template <class T>
  Future<Mapping<T>> map_async(const Svm<T>& svm, MapAccess access = MapAccess::read_write,
                               Origin origin = Origin::current()) const {
    return detail::when_mapped<Mapping<T>>(detail::map_svm(flushed(origin), svm, access));
  }

  /// The same for an image: `map<Float4>(image)`.
  template <DeviceCopyable T>
  [[nodiscard]] ImageMapping<T> map(const Image& image, MapAccess access = MapAccess::read_write,
                                    const std::optional<Region>& region = {}) const {
    return ImageMapping<T>(
        detail::map_image(blocking(), {image, region}, access, sizeof(T)).mapping);
  }
  template <DeviceCopyable T>
  Future<ImageMapping<T>> map_async(const Image& image, MapAccess access = MapAccess::read_write,
                                    const std::optional<Region>& region = {},
                                    Origin origin = Origin::current()) const {
    return detail::when_mapped<ImageMapping<T>>(
        detail::map_image(flushed(origin), {image, region}, access, sizeof(T)));
  }

  /// Moves a buffer, an image or SVM to this queue's device ahead of its use. The flags may send it
  /// to the `host` instead, and may say that its contents are not needed.
  template <class Memory>
  void migrate(const Memory& memory, MemMigrationFlags flags = {}) const {
    detail::migrate(blocking(), memory, flags);
  }
  template <class Memory>
  Event migrate_async(const Memory& memory, MemMigrationFlags flags = {},
                      Origin origin = Origin::current()) const {
    return detail::migrate(flushed(origin), memory, flags);
  }
  /// @}

  /// @name Native kernels
  /// Host functions as commands, on a device with `Feature::native_kernels`. The function gets a
  /// span for each buffer. It runs on a thread of the driver, so it must not wait for commands.
  /// @{

  /// Returns when the function has, and throws what it threw.
  template <class... T, std::invocable<std::span<T>...> Function>
  void launch_native(Function function, const Buffer<T>&... buffers) const {
    detail::launch_typed_native(blocking(), std::move(function), buffers...);
  }

  /// If the function throws, that is logged as an error, and waiting for the event throws.
  template <class... T, std::invocable<std::span<T>...> Function>
  Event launch_native_async(Function function, const Buffer<T>&... buffers) const {
    return detail::launch_typed_native(flushed(Origin()), std::move(function), buffers...);
  }
  /// @}

  /// @name Command buffers
  /// Replays of a `CommandBuffer`. One may be enqueued again before the last has ended.
  /// @{

  /// Enqueues the commands and returns, as `launch` does.
  void replay(const CommandBuffer& commands) const {
    detail::replay(submission(detail::Until::enqueued), commands);
  }

  /// The event ends with the last of them.
  Event replay_async(const CommandBuffer& commands, Origin origin = Origin::current()) const {
    return detail::replay(flushed(origin), commands);
  }
  /// @}

  /// @name Markers and barriers
  /// Commands that do no work, and only mark a place in the queue.
  /// @{

  /// An event that ends with all earlier commands. With a wait list, it ends with those events
  /// (and, in an in-order queue, with all earlier commands too).
  Event marker(Origin origin = Origin::current()) const { return detail::marker(flushed(origin)); }

  /// A marker that also holds all later commands back, in an out-of-order queue too.
  Event barrier(Origin origin = Origin::current()) const {
    return detail::barrier(flushed(origin));
  }
  /// @}

 private:
  friend Target;

  Commands() = default;

  [[nodiscard]] detail::Submission submission(detail::Until until) const {
    return static_cast<const Target&>(*this).submission(until);
  }
  [[nodiscard]] detail::Submission blocking() const { return submission(detail::Until::finished); }
  [[nodiscard]] detail::Submission flushed(Origin origin) const {
    detail::Submission result = submission(detail::Until::flushed);
    result.origin = origin;
    return result;
  }
};

}  // namespace clade
