#pragma once

#include <clade/graph/scalar.hpp>
#include <clade/graph/shape.hpp>

#include <bit>
#include <complex>
#include <cstdint>
#include <span>
#include <vector>

#include "graph/promotion.hpp"

namespace clade::interpreter {

/// One number: the bits of a `double` for any float, else an integer in 64 bits. A bool is 0 or 1.
using Cell = std::uint64_t;
using Complex = std::complex<double>;

[[nodiscard]] inline double as_real(Cell cell) noexcept { return std::bit_cast<double>(cell); }
[[nodiscard]] inline Cell to_cell(double real) noexcept { return std::bit_cast<Cell>(real); }
/// From what `graph::register_bits` gives.
[[nodiscard]] Cell from_register(std::uint64_t bits, DType dtype) noexcept;

/// The elements of a node on the host, in row-major order. A complex one takes two cells.
struct Array {
  Array() = default;
  /// All zeros.
  Array(DType type, const Shape& extents);
  Array(DType type, const Shape& extents, std::span<const std::byte> bytes);

  [[nodiscard]] std::int64_t width() const noexcept { return graph::part_count(dtype); }
  [[nodiscard]] std::int64_t size() const noexcept { return std::ssize(cells) / width(); }
  [[nodiscard]] std::size_t byte_count() const noexcept { return size() * size_of(dtype); }

  /// `scalar` is for an array that is not complex. `number` and `set` are for one of floats.
  [[nodiscard]] Scalar scalar(std::int64_t at) const noexcept;
  [[nodiscard]] Complex number(std::int64_t at) const noexcept {
    return {as_real(cells[at * width()]), width() == 2 ? as_real(cells[(2 * at) + 1]) : 0};
  }
  void set(std::int64_t at, Complex value) noexcept {
    cells[(at * width()) + width() - 1] = to_cell(value.imag());
    cells[at * width()] = to_cell(value.real());
  }
  /// From an array of the same dtype.
  void copy(std::int64_t to, const Array& source, std::int64_t from) noexcept {
    const std::int64_t parts = width();
    for (std::int64_t part = 0; part < parts; ++part)
      cells[(to * parts) + part] = source.cells[(from * parts) + part];
  }

  /// Rounds floats to the dtype, and wraps integers.
  void round() noexcept;
  void write_bytes(std::span<std::byte> bytes) const;

  DType dtype = DType::boolean;
  Shape shape;
  std::vector<Cell> cells;
};

using Operands = std::span<const Array* const>;

}  // namespace clade::interpreter
