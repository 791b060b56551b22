#pragma once

#include <clade/device/event.hpp>
#include <clade/memory/region.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>

namespace clade {

/// What the host does with mapped memory.
enum class MapAccess : std::uint8_t {
  read_write,
  read,
  write,
  write_invalidate  ///< It writes all of it, so the old contents need not be fetched.
};

namespace detail {

struct MappedState;

/// Where mapped memory lies on the host.
struct MappedLayout {
  std::byte* address = nullptr;
  Region region{0};  ///< Without its place; in elements or pixels.
  std::size_t item_bytes = 1;
  Pitch pitch{};
};

}  // namespace detail

/// Device memory that the host may use in place while this lives. The destructor unmaps it: it
/// waits for that if the mapping came from `map`, and only enqueues it after `map_async`.
class AnyMapping {
 public:
  AnyMapping() noexcept;
  AnyMapping(std::unique_ptr<detail::MappedState> state, detail::MappedLayout layout) noexcept;
  AnyMapping(AnyMapping&& other) noexcept;
  AnyMapping& operator=(AnyMapping&& other) noexcept;
  ~AnyMapping();

  /// Unmaps the memory now, and leaves this empty. Unlike the destructor, it throws on failure.
  void unmap();
  Event unmap_async();

 protected:
  [[nodiscard]] const detail::MappedLayout& layout() const noexcept { return layout_; }

  /// Throws if there is no such row.
  [[nodiscard]] std::byte* row_address(std::size_t y, std::size_t z) const;

 private:
  std::unique_ptr<detail::MappedState> take_state();

  std::unique_ptr<detail::MappedState> state_;
  detail::MappedLayout layout_;
};

/// The mapped elements of a buffer or of SVM: a contiguous range, which converts to a span.
template <class T>
class Mapping : public AnyMapping {
 public:
  Mapping() = default;
  explicit Mapping(AnyMapping untyped) noexcept : AnyMapping(std::move(untyped)) {}

  [[nodiscard]] T* data() const noexcept { return reinterpret_cast<T*>(layout().address); }
  [[nodiscard]] std::size_t size() const noexcept { return layout().region.extent()[0]; }
  [[nodiscard]] T* begin() const noexcept { return data(); }
  [[nodiscard]] T* end() const noexcept { return data() + size(); }
  T& operator[](std::size_t index) const noexcept { return data()[index]; }

  /// A span of a temporary would dangle.
  [[nodiscard]] std::span<T> span() const& noexcept { return {data(), size()}; }
  std::span<T> span() const&& = delete;
};

/// The mapped pixels of an image, whose rows may be padded. `T` is a pixel or a channel.
template <class T>
class ImageMapping : public AnyMapping {
 public:
  ImageMapping() = default;
  explicit ImageMapping(AnyMapping untyped) noexcept : AnyMapping(std::move(untyped)) {}

  /// One row, counted from the start of the region that was mapped.
  [[nodiscard]] std::span<T> row(std::size_t y = 0, std::size_t z = 0) const& {
    return {reinterpret_cast<T*>(row_address(y, z)),
            layout().region.extent()[0] * layout().item_bytes / sizeof(T)};
  }
  std::span<T> row(std::size_t y = 0, std::size_t z = 0) const&& = delete;

  /// The size of what is mapped, and how its rows lie.
  [[nodiscard]] Region region() const noexcept { return layout().region; }
  [[nodiscard]] Pitch pitch() const noexcept { return layout().pitch; }
};

}  // namespace clade
