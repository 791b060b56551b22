#pragma once

#include <clade/graph/ordering.hpp>
#include <clade/graph/shape.hpp>
#include <clade/runtime/stream.hpp>

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

// Keys are integers, `bool` or floats. Every sort is stable, puts NaNs last, and takes -0.0 and 0.0
// as equal. The outputs also serve as working memory, so kernels must be allowed to read them.
namespace clade::ops {

/// What to sort, and how. The default is the whole buffer, ascending:
/// `SortOptions().order(Order::descending).along({rows, 100}, 1)`.
class SortOptions {
 public:
  SortOptions() = default;
  /// A plain `Order` converts.
  SortOptions(Order order) noexcept : order_(order) {}

  /// Takes the buffers' first elements as a row-major array, and sorts along one of its axes.
  SortOptions& along(Shape shape, std::int64_t axis) {
    shape_ = std::move(shape);
    axis_ = axis;
    return *this;
  }

  /// Chooses ascending or descending.
  SortOptions& order(Order value) noexcept {
    order_ = value;
    return *this;
  }

  /// What has been chosen.
  [[nodiscard]] const std::optional<Shape>& shape() const noexcept { return shape_; }
  [[nodiscard]] std::int64_t axis() const noexcept { return axis_; }
  [[nodiscard]] std::optional<Order> order() const noexcept { return order_; }

 private:
  std::optional<Shape> shape_;
  std::int64_t axis_ = 0;
  std::optional<Order> order_;
};

/// Writes the keys in order. `sorted` may be `keys`.
Event sort(const Stream& stream, const AnyBuffer& keys, const AnyBuffer& sorted,
           const SortOptions& options = {}, const std::vector<Event>& wait_list = {});

/// Writes the positions along the axis from which the sorted keys come.
Event argsort(const Stream& stream, const AnyBuffer& keys, const Buffer<std::int64_t>& indices,
              const SortOptions& options = {}, const std::vector<Event>& wait_list = {});

/// Sorts the keys, and moves one value of 1, 2, 4, 8 or 16 bytes with each. Either output may be
/// its own input.
Event sort_by_key(const Stream& stream, const AnyBuffer& keys, const AnyBuffer& values,
                  const AnyBuffer& sorted_keys, const AnyBuffer& sorted_values,
                  const SortOptions& options = {}, const std::vector<Event>& wait_list = {});

/// Writes the `k` largest keys along the axis, largest first, and their positions. With
/// `Order::ascending` it writes the smallest. In both outputs the axis has extent `k`.
Event top_k(const Stream& stream, const AnyBuffer& keys, std::int64_t k, const AnyBuffer& top_keys,
            const Buffer<std::int64_t>& indices, const SortOptions& options = {},
            const std::vector<Event>& wait_list = {});

}  // namespace clade::ops
