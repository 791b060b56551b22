#pragma once

#include <clade/base/vector.hpp>

#include <cstddef>

namespace clade {

/// The `clade_mat3` or `clade_mat4` of a kernel, for passing as an argument or keeping in a buffer.
template <std::size_t Size>
  requires(Size == 3 || Size == 4)
class SquareMatrix {
 public:
  /// A row or a column.
  using Line = Vector<float, Size>;

  /// All zeros.
  constexpr SquareMatrix() = default;

  /// The matrix whose elements are `element(row, column)`. An Eigen matrix is such a callable.
  template <class Elements>
  [[nodiscard]] static constexpr SquareMatrix from_elements(const Elements& element) {
    SquareMatrix matrix;
    for (std::size_t column = 0; column < Size; ++column) {
      for (std::size_t row = 0; row < Size; ++row) {
        matrix(row, column) = static_cast<float>(element(row, column));
      }
    }
    return matrix;
  }

  /// `Mat3::from_rows({{1, 2, 3}, {4, 5, 6}, {7, 8, 9}})`.
  [[nodiscard]] static constexpr SquareMatrix from_rows(const Line (&rows)[Size]) {
    return from_elements([&](std::size_t row, std::size_t column) { return rows[row][column]; });
  }
  [[nodiscard]] static constexpr SquareMatrix from_columns(const Line (&columns)[Size]) {
    return from_elements([&](std::size_t row, std::size_t column) { return columns[column][row]; });
  }

  [[nodiscard]] static constexpr SquareMatrix identity() {
    return from_elements([](std::size_t row, std::size_t column) { return row == column ? 1 : 0; });
  }

  /// One element; both count from 0.
  constexpr float& operator()(std::size_t row, std::size_t column) noexcept {
    return columns_[column][row];
  }
  constexpr float operator()(std::size_t row, std::size_t column) const noexcept {
    return columns_[column][row];
  }

  friend constexpr bool operator==(const SquareMatrix&, const SquareMatrix&) = default;

 private:
  Line columns_[Size]{};
};

using Mat3 = SquareMatrix<3>;
using Mat4 = SquareMatrix<4>;

}  // namespace clade
