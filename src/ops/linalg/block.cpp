#include "ops/linalg/block.hpp"

#include <algorithm>
#include <utility>

namespace clade::ops::linalg {

Block Block::dense(Parameter memory, std::int64_t rows, std::int64_t columns) {
  return {.memory = std::move(memory),
          .rows = rows,
          .columns = columns,
          .batch_stride = rows * columns,
          .row_stride = columns,
          .column_stride = 1};
}

Block Block::operator()(Range of_rows, Range of_columns) const {
  Block part = *this;
  part.rows = of_rows.size();
  part.columns = of_columns.size();
  part.offset += (of_rows.first * row_stride) + (of_columns.first * column_stride);
  return part;
}

Block Block::transposed() const {
  Block result = *this;
  std::swap(result.rows, result.columns);
  std::swap(result.row_stride, result.column_stride);
  return result;
}

Block Block::conjugated() const {
  Block result = *this;
  result.is_conjugated = !is_conjugated;
  return result;
}

Block Block::upside_down() const {
  Block result = *this;
  result.offset += (rows - 1) * row_stride;
  result.row_stride = -row_stride;
  return result;
}

Block Block::diagonal() const {
  Block result = (*this)({0, std::min(rows, columns)}, {0, 1});
  result.row_stride += column_stride;
  return result;
}

}  // namespace clade::ops::linalg
