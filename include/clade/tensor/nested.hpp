#pragma once

#include <clade/base/dtype.hpp>

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <type_traits>
#include <vector>

// Flattens nested ranges for `Tensor::from`.
namespace clade::detail {

template <class Range>
using ItemOf = std::iter_value_t<decltype(std::begin(std::declval<const Range&>()))>;

template <class T>
struct Nesting {};

template <Element T>
struct Nesting<T> {
  using Leaf = T;
  static constexpr std::size_t depth = 0;
};

template <class Range>
  requires requires { typename Nesting<ItemOf<Range>>::Leaf; }
struct Nesting<Range> {
  using Leaf = Nesting<ItemOf<Range>>::Leaf;
  static constexpr std::size_t depth = Nesting<ItemOf<Range>>::depth + 1;
};

/// A range of elements, or of such ranges.
template <class Range>
concept Nested = Nesting<Range>::depth > 0;

/// A range of elements.
template <class Range>
concept Flat = Nesting<Range>::depth == 1;

/// `T` as it lies in a vector; `std::vector<bool>` has no bytes to copy.
template <class T>
using InVector = std::conditional_t<std::is_same_v<T, bool>, std::uint8_t, T>;

/// Notes the length of a list at some depth, and throws if one before it had another.
void note_extent(std::vector<std::int64_t>& extents, std::size_t depth, std::size_t length);

/// Converts to f32, and throws for a number that is too large.
[[nodiscard]] float to_default_float(double value);

template <class T, class Range>
void flatten(const Range& range, std::size_t depth, std::vector<std::int64_t>& extents,
             std::vector<T>& values) {
  note_extent(extents, depth, std::size(range));
  if constexpr (std::is_same_v<ItemOf<Range>, double> && std::is_same_v<T, float>) {
    for (const double value : range) values.push_back(to_default_float(value));
  } else if constexpr (Flat<Range>) {
    values.insert(values.end(), std::begin(range), std::end(range));
  } else {
    for (const auto& inner : range) flatten(inner, depth + 1, extents, values);
  }
}

}  // namespace clade::detail
