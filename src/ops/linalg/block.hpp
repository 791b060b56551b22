#pragma once

#include <cstdint>

#include "ops/routine.hpp"

namespace clade::ops::linalg {

/// The indices from `first` up to `end`.
struct Range {
  std::int64_t first = 0;
  std::int64_t end = 0;

  [[nodiscard]] std::int64_t size() const noexcept { return end - first; }
  /// Where to halve it, so that the first part is a power of two.
  [[nodiscard]] std::int64_t middle() const noexcept { return first + floor_pow2(size() - 1); }
};

/// A view of the same elements in each matrix of a batch. A vector is one column.
struct Block {
  Parameter memory = NullPointer{};
  std::int64_t rows = 0;
  std::int64_t columns = 0;
  Size offset = 0;
  Size batch_stride = 0;
  Size row_stride = 0;
  Size column_stride = 0;
  /// Only copies, products and a triangle's diagonal heed it.
  bool is_conjugated = false;

  [[nodiscard]] static Block dense(Parameter memory, std::int64_t rows, std::int64_t columns);

  [[nodiscard]] Block operator()(Range of_rows, Range of_columns) const;
  [[nodiscard]] Block rows_in(Range range) const { return (*this)(range, {0, columns}); }
  [[nodiscard]] Block columns_in(Range range) const { return (*this)({0, rows}, range); }
  [[nodiscard]] Block transposed() const;
  [[nodiscard]] Block conjugated() const;
  [[nodiscard]] Block adjoint() const { return transposed().conjugated(); }
  [[nodiscard]] Block upside_down() const;
  [[nodiscard]] Block diagonal() const;
};

}  // namespace clade::ops::linalg
