#pragma once

#include <clade/base/dtype.hpp>

#include <complex>
#include <cstdint>
#include <span>
#include <vector>

#include "ops/routine.hpp"

namespace clade::ops::fft {

/// `exp(-2 pi i power / order)`. It is exact on the axes.
[[nodiscard]] std::complex<double> root_of_unity(std::int64_t power, std::int64_t order);

/// The elements of c64 or c128 that are nearest to some numbers.
[[nodiscard]] std::vector<std::byte> to_elements(std::span<const std::complex<double>> numbers,
                                                 DType dtype);

/// Lays out a table of roots of unity, block after block.
class RootTable {
 public:
  /// The roots of an order, to the powers `(first_row + row) * column`, in row-major order.
  struct Block {
    std::int64_t order = 1;
    std::int64_t first_row = 1;
    std::int64_t rows = 1;
    std::int64_t columns = 1;

    friend bool operator==(const Block&, const Block&) = default;
  };

  /// Gives where the block starts.
  std::int64_t add(const Block& block);

  /// The table, with elements of a complex dtype.
  [[nodiscard]] Table finish(DType dtype) const;

 private:
  std::vector<Block> blocks_;
};

}  // namespace clade::ops::fft
