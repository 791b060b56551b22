#pragma once

#include <clade/tensor/tensor.hpp>

#include <functional>
#include <memory>
#include <optional>

#include "shared_memory.hpp"
#include "window.hpp"

namespace clade::python {

/// A mutable array, or a view of one, on top of immutable tensors.
///
/// All views of an array share one variable that holds its current tensor. A read applies the view
/// to that tensor, and a write replaces it by an updated one. So a lazy value that was read earlier
/// never changes. It is used only under the GIL, which any operation on tensors may give up.
class Array {
 public:
  explicit Array(Tensor value, bool is_scalar = false);
  explicit Array(std::shared_ptr<SharedMemory> memory);

  [[nodiscard]] Shape shape() const;
  [[nodiscard]] DType dtype() const;
  [[nodiscard]] Stream stream() const;
  /// Whether it stands for one of NumPy's scalars, which `+=` replaces rather than changes.
  [[nodiscard]] bool is_scalar() const noexcept { return is_scalar_; }

  [[nodiscard]] Tensor value() const;
  /// Replaces the value by a function of it, with the same shape and dtype.
  void modify(const std::function<Tensor(const Tensor&)>& change) const;
  /// The same where the old value does not matter.
  void assign(const Tensor& values) const;

  /// What a view is taken of: the array itself, or a copy of a scalar.
  [[nodiscard]] Array viewable() const { return is_scalar_ ? Array(value()) : *this; }
  [[nodiscard]] Window window() const;
  [[nodiscard]] Array through(Window window) const;
  [[nodiscard]] Array permuted(const Axes& order) const;
  /// Nothing where NumPy would copy.
  [[nodiscard]] std::optional<Array> reshaped(const Shape& shape) const;
  /// The real part for 0, and the imaginary one for 1.
  [[nodiscard]] Array part(int which) const;
  /// A view that cannot be written, as of a broadcast.
  [[nodiscard]] Array read_only(std::function<Tensor(const Tensor&)> view) const;

  [[nodiscard]] bool is_same_view(const Array& other) const;
  /// The same for all views of one array.
  [[nodiscard]] std::uintptr_t identity() const;
  /// Within the memory of `share`. A read-only view has none.
  [[nodiscard]] std::optional<Layout> layout() const;

  /// The memory of the array that this is a view of. That is shared for as long as this is held.
  [[nodiscard]] std::shared_ptr<SharedMemory> share() const;
  /// Calls `write` with memory that holds just this array, for commands on its stream's queue.
  void write_in_place(const std::function<void(const Buffer<std::byte>&)>& write) const;

 private:
  class Variable;

  explicit Array(std::shared_ptr<Variable> variable) : variable_(std::move(variable)) {}

  [[nodiscard]] std::shared_ptr<Variable> root() const;
  /// A view straight of the array that holds the memory, by the position of each element.
  [[nodiscard]] std::optional<Array> by_positions(const Shape& shape, const Layout& layout) const;

  std::shared_ptr<Variable> variable_;
  /// Null for all of the variable.
  std::shared_ptr<const Window> window_;
  bool is_scalar_ = false;
};

}  // namespace clade::python
