#pragma once

#include <clade/tensor/ndimage.hpp>

#include <fmt/format.h>

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "ops/filter/operation.hpp"

namespace clade::ndimage {

/// The extent of a filter along one axis, and how much of it lies before the element.
struct Reach {
  std::int64_t axis = 0;
  std::int64_t size = 1;
  std::int64_t before = 0;
};

/// One value for each of `count` axes, from one for all or one for each. None are zeros.
template <class List>
[[nodiscard]] auto for_each_axis(std::string_view action, std::string_view name, const List& given,
                                 std::size_t count) {
  std::vector<typename List::value_type> values(given.begin(), given.end());
  if (values.empty()) values.resize(count);
  if (values.size() == 1) values.assign(count, *given.begin());
  if (values.size() == count) return values;
  throw ShapeError(fmt::format("{}: {} needs one number, or one for each of {} axes, but has {}",
                               action, name, count, values.size()));
}

/// The axes that are filtered, each from 0.
[[nodiscard]] std::vector<std::int64_t> filtered_axes(std::string_view action, const Tensor& x,
                                                      const FilterOptions& options);

/// Throws unless weights or a footprint have one axis for each of those.
void require_filter_rank(std::string_view action, std::string_view name, const Tensor& filter,
                         const Tensor& x, const FilterOptions& options);

/// Checks a filter of some size along each filtered axis. A convolution's is the mirror image.
[[nodiscard]] std::vector<Reach> reaches_of(std::string_view action, const Tensor& x,
                                            const Shape& size, const FilterOptions& options,
                                            bool is_flipped = false);

/// `x` with the borders that a filter reaches into.
[[nodiscard]] Tensor with_borders(const Tensor& x, std::span<const Reach> reaches,
                                  const FilterOptions& options);

/// Each window of a tensor that has its borders, along one more axis for each reach.
[[nodiscard]] Tensor windows_of(Tensor padded, std::span<const Reach> reaches);

/// The settings of the recorded function `correlate`, whose first input has its borders.
struct Correlation {
  std::vector<Reach> reaches;
  bool skips_zeros;
};

/// Calls the library's filter, and fills in the shape and the border of `settings`. `weights` is
/// empty, or has x's dtype and one axis for each reach. Without options, x is already padded.
[[nodiscard]] Tensor fold_windows(const Tensor& x, std::span<const Reach> reaches,
                                  const Tensor& weights,
                                  const std::optional<FilterOptions>& options,
                                  ops::Filter::Settings settings);

/// The dtype in which sums of a tensor's elements are worked out. Integers take the widest float.
[[nodiscard]] DType summing_dtype(const Tensor& x);
/// Its elements in that dtype. Without doubles, reading them throws if f32 has rounded an integer.
[[nodiscard]] Tensor for_summing(std::string_view action, const Tensor& x);

/// Throws if the border is a constant that a dtype cannot hold.
void require_cval(std::string_view action, Mode mode, const Scalar& cval, DType dtype);

}  // namespace clade::ndimage
