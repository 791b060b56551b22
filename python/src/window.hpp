#pragma once

#include <clade/tensor/tensor.hpp>

#include <optional>

#include "graph/axes.hpp"

namespace clade::python {

/// Where NumPy would keep an array's elements, counted in elements.
struct Layout {
  [[nodiscard]] static Layout dense(const Shape& shape);
  [[nodiscard]] bool is_dense(const Shape& shape) const;
  /// The same elements in another shape, unless NumPy would have to copy them.
  [[nodiscard]] std::optional<Layout> reshaped(const Shape& from, const Shape& to) const;

  std::int64_t offset = 0;
  std::vector<std::int64_t> strides;
};

/// A part of a tensor: what any chain of slices, integers, new axes and transposes leaves of it.
class Window {
 public:
  class Narrowing;

  /// All of a tensor.
  explicit Window(const Shape& whole);

  [[nodiscard]] const Shape& shape() const noexcept { return shape_; }
  [[nodiscard]] Window permuted(const Axes& order) const;
  [[nodiscard]] Layout within(const Layout& whole) const;

  [[nodiscard]] Tensor read(const Tensor& whole) const;
  /// `values` has this window's shape, and the dtype of `whole`.
  [[nodiscard]] Tensor written(const Tensor& whole, const Tensor& values) const;

  friend bool operator==(const Window&, const Window&) = default;

 private:
  static constexpr std::int64_t added = -1;

  Window() = default;

  /// For each axis of the whole.
  graph::ListBuilder<Offsets> starts_;
  graph::ListBuilder<Offsets> steps_;
  /// For each of its own: the axis of the whole, or `added`.
  graph::ListBuilder<Axes> sources_;
  graph::ListBuilder<Shape> shape_;
};

/// Applies subscripts to a window, from its first axis on. They must be in range.
class Window::Narrowing {
 public:
  explicit Narrowing(const Window& from) : from_(from) {
    to_.starts_ = from.starts_;
    to_.steps_ = from.steps_;
  }

  void pick(std::int64_t position);
  void slice(std::int64_t start, std::int64_t step, std::int64_t count);
  void add_axis();
  /// Keeps the remaining axes whole.
  [[nodiscard]] Window finish();

 private:
  const Window& from_;
  Window to_;
  std::size_t axis_ = 0;
};

}  // namespace clade::python
