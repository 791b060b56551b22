#include "interpreter/array.hpp"

#include <cstring>

#include "base/host_type.hpp"

namespace clade::interpreter {
namespace {

template <class T>
Cell widened(T element) {
  if constexpr (std::integral<T>) {
    return static_cast<Cell>(+element);
  } else {
    return to_cell(static_cast<double>(element));
  }
}

template <class T>
T narrowed(Cell cell) {
  if constexpr (std::integral<T>) {
    return static_cast<T>(cell);
  } else {
    return static_cast<T>(as_real(cell));
  }
}

}  // namespace

Cell from_register(std::uint64_t bits, DType dtype) noexcept {
  if (graph::register_dtype(dtype) != DType::f32) return bits;
  return to_cell(std::bit_cast<float>(static_cast<std::uint32_t>(bits)));
}

Array::Array(DType type, const Shape& extents)
    : dtype(type), shape(extents), cells(extents.element_count() * graph::part_count(type)) {}

Array::Array(DType type, const Shape& extents, std::span<const std::byte> bytes)
    : Array(type, extents) {
  detail::with_host_type(graph::part_dtype(dtype), [&]<class T>(T element) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
      std::memcpy(static_cast<void*>(&element), &bytes[i * sizeof(T)], sizeof(T));
      cells[i] = widened(element);
    }
  });
}

Scalar Array::scalar(std::int64_t at) const noexcept {
  if (graph::is_floating(dtype)) return as_real(cells[at]);
  if (dtype == DType::u64) return cells[at];
  return static_cast<std::int64_t>(cells[at]);
}

void Array::round() noexcept {
  if (dtype == DType::boolean) {
    for (Cell& cell : cells) cell = cell != 0 ? 1 : 0;
  } else if (size_of(graph::part_dtype(dtype)) < sizeof(Cell)) {
    detail::with_host_type(graph::part_dtype(dtype), [&]<class T>(T /*type*/) {
      for (Cell& cell : cells) cell = widened(narrowed<T>(cell));
    });
  }
}

void Array::write_bytes(std::span<std::byte> bytes) const {
  detail::with_host_type(graph::part_dtype(dtype), [&]<class T>(T element) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
      element = narrowed<T>(cells[i]);
      std::memcpy(&bytes[i * sizeof(T)], &element, sizeof(T));
    }
  });
}

}  // namespace clade::interpreter
