#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace clade {
namespace detail {

template <class T>
concept Integer = std::integral<T> && !std::same_as<T, bool>;

[[noreturn]] void throw_exceeds_int64(std::uint64_t value);

template <Integer T>
constexpr std::int64_t to_int64(T value) {
  if constexpr (std::unsigned_integral<T> && sizeof(T) >= sizeof(std::int64_t)) {
    if (value > static_cast<T>(INT64_MAX)) throw_exceeds_int64(value);
  }
  return static_cast<std::int64_t>(value);
}

/// A list of integers that allocates only when it is long.
class IntegerList {
 public:
  using value_type = std::int64_t;
  using const_iterator = const std::int64_t*;
  using iterator = const_iterator;

  IntegerList() = default;
  /// From integers of any mix of types.
  template <Integer... Values>
    requires(sizeof...(Values) > 0)
  IntegerList(Values... values) {
    (append(to_int64(values)), ...);
  }
  /// From a vector of integers.
  template <Integer T>
  IntegerList(const std::vector<T>& values) {
    for (const T value : values) append(to_int64(value));
  }
  explicit IntegerList(std::span<const std::int64_t> values) {
    for (const std::int64_t value : values) append(value);
  }

  /// The number of entries.
  [[nodiscard]] std::size_t size() const noexcept { return long_.empty() ? size_ : long_.size(); }
  [[nodiscard]] bool empty() const noexcept { return size() == 0; }
  [[nodiscard]] const std::int64_t* data() const noexcept {
    return long_.empty() ? short_.data() : long_.data();
  }
  [[nodiscard]] const_iterator begin() const noexcept { return data(); }
  [[nodiscard]] const_iterator end() const noexcept { return data() + size(); }
  /// A negative index counts from the end. One out of range throws `ShapeError`.
  template <Integer Index>
  [[nodiscard]] std::int64_t operator[](Index index) const {
    const std::size_t at = static_cast<std::size_t>(index) + (std::cmp_less(index, 0) ? size() : 0);
    if (at >= size()) throw_no_entry(static_cast<std::int64_t>(index));
    return data()[at];
  }

 protected:
  [[nodiscard]] bool equals(const IntegerList& other) const noexcept;

  void append(std::int64_t value) {
    size_ < short_.size() ? void(short_[size_++] = value) : append_to_long(value);
  }
  [[nodiscard]] std::int64_t& entry(std::size_t index) noexcept {
    return long_.empty() ? short_[index] : long_[index];
  }

 private:
  void append_to_long(std::int64_t value);
  [[noreturn]] void throw_no_entry(std::int64_t index) const;

  std::size_t size_ = 0;
  std::array<std::int64_t, 5> short_{};
  std::vector<std::int64_t> long_;
};

}  // namespace detail

/// The extents of a tensor, outermost first: a range of `int64_t`. `{}` is a scalar's shape.
class Shape : public detail::IntegerList {
 public:
  using IntegerList::IntegerList;

  /// The number of axes; the same as `size()`.
  [[nodiscard]] std::size_t rank() const noexcept { return size(); }
  /// The product of the extents. Throws `ShapeError` if one is negative or the product overflows.
  [[nodiscard]] std::int64_t element_count() const;

  friend bool operator==(const Shape& a, const Shape& b) noexcept { return a.equals(b); }
};

/// One axis or a list of them. Negative axes count from the last, and `{}` is no axes.
class Axes : public detail::IntegerList {
 public:
  using IntegerList::IntegerList;

  friend bool operator==(const Axes& a, const Axes& b) noexcept { return a.equals(b); }
};

/// One signed distance for each axis, in elements.
class Offsets : public detail::IntegerList {
 public:
  using IntegerList::IntegerList;

  friend bool operator==(const Offsets& a, const Offsets& b) noexcept { return a.equals(b); }
};

/// A shape, axes or offsets as `[2,3]`.
[[nodiscard]] std::string to_string(const detail::IntegerList& list);
std::ostream& operator<<(std::ostream& out, const detail::IntegerList& list);

}  // namespace clade
