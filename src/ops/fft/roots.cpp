#include "ops/fft/roots.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "ops/operation.hpp"

namespace clade::ops::fft {
namespace {

template <class Number>
std::vector<std::byte> bytes_as(std::span<const std::complex<double>> numbers) {
  const std::vector<Number> elements(numbers.begin(), numbers.end());
  const std::span<const std::byte> bytes = std::as_bytes(std::span(elements));
  return {bytes.begin(), bytes.end()};
}

}  // namespace

// Whole quarter turns are taken out in integers, which leaves an angle of at most 45 degrees.
std::complex<double> root_of_unity(std::int64_t power, std::int64_t order) {
  power %= order;
  const std::int64_t quarters = ((4 * power) + (order / 2)) / order;
  const long double angle = std::numbers::pi_v<long double> / 2 *
                            static_cast<long double>((4 * power) - (quarters * order)) /
                            static_cast<long double>(order);
  std::complex<double> root(static_cast<double>(std::cos(angle)),
                            static_cast<double>(-std::sin(angle)));
  for (std::int64_t quarter = 0; quarter < quarters; ++quarter) root = {root.imag(), -root.real()};
  return root;
}

std::vector<std::byte> to_elements(std::span<const std::complex<double>> numbers, DType dtype) {
  return dtype == DType::c64 ? bytes_as<std::complex<float>>(numbers)
                             : bytes_as<std::complex<double>>(numbers);
}

std::int64_t RootTable::add(const Block& block) {
  std::int64_t start = 0;
  for (const Block& known : blocks_) {
    if (known == block) return start;
    start += known.rows * known.columns;
  }
  blocks_.push_back(block);
  return start;
}

Table RootTable::finish(DType dtype) const {
  Table table;
  add_to_key(table.key, TableKind::roots, dtype);
  for (const auto& [order, first_row, rows, columns] : blocks_)
    add_to_key(table.key, order, first_row, rows, columns);
  table.make = [blocks = blocks_, dtype] {
    std::vector<std::complex<double>> roots;
    for (const auto& [order, first_row, rows, columns] : blocks) {
      for (std::int64_t at = 0; at < rows * columns; ++at)
        roots.push_back(root_of_unity((first_row + (at / columns)) * (at % columns), order));
    }
    roots.resize(std::max<std::size_t>(roots.size(), 1));
    return to_elements(roots, dtype);
  };
  return table;
}

}  // namespace clade::ops::fft
