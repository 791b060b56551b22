#pragma once

#include <array>
#include <cstddef>
#include <string>

namespace clade {

/// A place in an image or in a buffer of rows, in pixels or elements. The layers of an image array
/// lie along its next axis: y for a 1D array, z for a 2D one.
class Position {
 public:
  constexpr Position(std::size_t x = 0, std::size_t y = 0, std::size_t z = 0) noexcept
      : axes_{x, y, z} {}

  /// x, y and z.
  [[nodiscard]] constexpr const std::array<std::size_t, 3>& axes() const noexcept { return axes_; }

  friend constexpr bool operator==(const Position&, const Position&) = default;

 private:
  std::array<std::size_t, 3> axes_;
};

/// A line, a rectangle or a box: `Region{5, 3}.at(2, 1)` is 5 wide and 3 high, from x = 2, y = 1.
class Region {
 public:
  constexpr explicit Region(std::size_t width, std::size_t height = 1,
                            std::size_t depth = 1) noexcept
      : extent_{width, height, depth} {}

  /// The same size, starting at another place.
  [[nodiscard]] constexpr Region at(Position first) const noexcept {
    Region moved = *this;
    moved.first_ = first;
    return moved;
  }
  [[nodiscard]] constexpr Region at(std::size_t x, std::size_t y,
                                    std::size_t z = 0) const noexcept {
    return at(Position(x, y, z));
  }

  [[nodiscard]] constexpr const Position& first() const noexcept { return first_; }
  /// Width, height and depth.
  [[nodiscard]] constexpr const std::array<std::size_t, 3>& extent() const noexcept {
    return extent_;
  }
  [[nodiscard]] constexpr bool empty() const noexcept {
    return extent_[0] == 0 || extent_[1] == 0 || extent_[2] == 0;
  }

  friend constexpr bool operator==(const Region&, const Region&) = default;

 private:
  std::array<std::size_t, 3> extent_;
  Position first_;
};

/// "5x3 at (2, 1)".
[[nodiscard]] std::string to_string(const Region& region);

/// How far apart rows (steps in y) and slices (steps in z) lie in memory, in bytes. 0 means that
/// they follow each other without padding.
class Pitch {
 public:
  constexpr Pitch() = default;
  constexpr explicit Pitch(std::size_t row_bytes, std::size_t slice_bytes = 0) noexcept
      : row_bytes_(row_bytes), slice_bytes_(slice_bytes) {}

  [[nodiscard]] constexpr std::size_t row_bytes() const noexcept { return row_bytes_; }
  [[nodiscard]] constexpr std::size_t slice_bytes() const noexcept { return slice_bytes_; }

  friend constexpr bool operator==(const Pitch&, const Pitch&) = default;

 private:
  std::size_t row_bytes_ = 0;
  std::size_t slice_bytes_ = 0;
};

}  // namespace clade
