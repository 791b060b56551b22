#pragma once

#include <clade/memory/buffer.hpp>
#include <clade/memory/memory_object.hpp>
#include <clade/memory/svm.hpp>
#include <clade/queue/image_commands.hpp>
#include <clade/queue/mapping.hpp>
#include <clade/queue/submission.hpp>

#include <cstddef>
#include <optional>
#include <utility>

namespace clade {

using raw::MemMigrationFlags;

namespace detail {

/// A mapping, which may be used once the event has ended, or at once if that is empty.
struct StartedMapping {
  AnyMapping mapping;
  Event event;
};

StartedMapping map_buffer(const Submission& submission, const BufferRange& range, MapAccess access);
StartedMapping map_svm(const Submission& submission, const AnySvm& svm, MapAccess access);
StartedMapping map_image(const Submission& submission, const ImagePart& part, MapAccess access,
                         std::size_t value_bytes);

template <class Typed>
Future<Typed> when_mapped(StartedMapping started) {
  return chain(
      to_future(started.event),
      [mapping = std::move(started.mapping)]() mutable { return Typed(std::move(mapping)); },
      &Outcome::hand_over_when_ready);
}

Event migrate(const Submission& submission, const MemoryObject& memory, MemMigrationFlags flags);
Event migrate(const Submission& submission, const AnySvm& svm, MemMigrationFlags flags);

}  // namespace detail

/// Commands that change where memory can be used.
template <class Target>
class MapCommands {
 public:
  /// Lends the host all of a buffer, or `count` of its elements, for as long as the result lives.
  /// Kernels must leave them alone meanwhile.
  template <class T>
  [[nodiscard]] Mapping<T> map(const Buffer<T>& buffer,
                               MapAccess access = MapAccess::read_write) const {
    return map(buffer, access, 0, buffer.size());
  }
  template <class T>
  [[nodiscard]] Mapping<T> map(const Buffer<T>& buffer, MapAccess access, std::size_t first,
                               std::size_t count) const {
    return Mapping<T>(
        detail::map_buffer(detail::finished(*this), {buffer, first, count}, access).mapping);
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
        detail::map_buffer(detail::flushed(*this, origin), {buffer, first, count}, access));
  }

  /// The same for SVM.
  template <class T>
  [[nodiscard]] Mapping<T> map(const Svm<T>& svm, MapAccess access = MapAccess::read_write) const {
    return Mapping<T>(detail::map_svm(detail::finished(*this), svm, access).mapping);
  }
  template <class T>
  Future<Mapping<T>> map_async(const Svm<T>& svm, MapAccess access = MapAccess::read_write,
                               Origin origin = Origin::current()) const {
    return detail::when_mapped<Mapping<T>>(
        detail::map_svm(detail::flushed(*this, origin), svm, access));
  }

  /// The same for an image: `map<Float4>(image)`.
  template <DeviceCopyable T>
  [[nodiscard]] ImageMapping<T> map(const Image& image, MapAccess access = MapAccess::read_write,
                                    const std::optional<Region>& region = {}) const {
    return ImageMapping<T>(
        detail::map_image(detail::finished(*this), {image, region}, access, sizeof(T)).mapping);
  }
  template <DeviceCopyable T>
  Future<ImageMapping<T>> map_async(const Image& image, MapAccess access = MapAccess::read_write,
                                    const std::optional<Region>& region = {},
                                    Origin origin = Origin::current()) const {
    return detail::when_mapped<ImageMapping<T>>(
        detail::map_image(detail::flushed(*this, origin), {image, region}, access, sizeof(T)));
  }

  /// Moves a buffer, an image or SVM to this queue's device ahead of its use. The flags may send it
  /// to the `host` instead, and may say that its contents are not needed.
  template <class Memory>
  void migrate(const Memory& memory, MemMigrationFlags flags = {}) const {
    detail::migrate(detail::finished(*this), memory, flags);
  }
  template <class Memory>
  Event migrate_async(const Memory& memory, MemMigrationFlags flags = {},
                      Origin origin = Origin::current()) const {
    return detail::migrate(detail::flushed(*this, origin), memory, flags);
  }

 private:
  friend Target;
  friend Commands<Target>;

  MapCommands() = default;
};

}  // namespace clade
