#pragma once

#include <span>
#include <type_traits>

namespace clade {

/// Host memory that an `_async` command uses in place. See `borrow`.
template <class T>
class Borrowed {
 public:
  explicit Borrowed(std::span<T> memory) noexcept : memory_(memory) {}

  /// Memory that may be written may also be read.
  template <class Mutable>
    requires std::is_same_v<const Mutable, T>
  Borrowed(Borrowed<Mutable> other) noexcept : memory_(other.span()) {}

  [[nodiscard]] std::span<T> span() const noexcept { return memory_; }

 private:
  std::span<T> memory_;
};

/// Lends a contiguous range to an `_async` command, which saves a copy. The caller keeps it alive,
/// and leaves it alone, until the command has ended. A temporary container is refused.
template <class Range>
  requires std::ranges::borrowed_range<Range>
[[nodiscard]] auto borrow(Range&& range) noexcept {
  using Item = std::remove_reference_t<decltype(*std::data(range))>;
  return Borrowed<Item>(std::span<Item>(range));
}

}  // namespace clade
