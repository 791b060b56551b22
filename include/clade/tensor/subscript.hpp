#pragma once

#include <clade/graph/shape.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <variant>
#include <vector>

// What stands between NumPy's square brackets: `u(Slice{1, -1}, 0)` is `u[1:-1, 0]`.
namespace clade {

class Operand;
class Tensor;

/// Python's `start:stop:step`, where `{}` leaves one out. `Slice{}` is all, `Slice{2}` is `2:`, and
/// `Slice{{}, {}, -1}` reverses.
struct Slice {
  /// An integer of any type, or none.
  class Bound {
   public:
    constexpr Bound() = default;
    template <detail::Integer T>
    constexpr Bound(T value) : value_(detail::to_int64(value)), is_given_(true) {}

    [[nodiscard]] constexpr std::int64_t value_or(std::int64_t otherwise) const noexcept {
      return is_given_ ? value_ : otherwise;
    }

   private:
    std::int64_t value_ = 0;
    bool is_given_ = false;
  };

  Bound start{};
  Bound stop{};
  Bound step{};
};

/// Adds an axis of extent 1: NumPy's `None`.
struct NewAxis {};
inline constexpr NewAxis new_axis{};

/// All of the axes that the other subscripts leave: `...`.
struct Ellipsis {};
inline constexpr Ellipsis ellipsis{};

/// One subscript: an integer, a `Slice`, `new_axis`, `ellipsis`, or a tensor of integers or bools.
class Subscript {
 public:
  using Value = std::variant<std::int64_t, Slice, NewAxis, Ellipsis, std::shared_ptr<const Tensor>>;

  template <detail::Integer T>
  Subscript(T position) : value_(detail::to_int64(position)) {}
  Subscript(Slice slice) noexcept : value_(slice) {}
  Subscript(NewAxis axis) noexcept : value_(axis) {}
  Subscript(Ellipsis rest) noexcept : value_(rest) {}
  Subscript(const Tensor& indices);

  [[nodiscard]] const Value& value() const noexcept { return value_; }

 private:
  Value value_;
};

/// What `Tensor::at` gives. Each function gives the whole tensor, with the picked elements updated.
/// The values broadcast to the picked elements. The tensor keeps its dtype, and a value that the
/// dtype cannot hold is an error.
class PickedElements {
 public:
  PickedElements(const Tensor& whole, std::span<const Subscript> subscripts);

  /// If an element is picked several times, it gets the last of its values.
  [[nodiscard]] Tensor set(const Operand& values) const;
  /// If an element is picked several times, these apply all its values, in no fixed order.
  [[nodiscard]] Tensor add(const Operand& values) const;
  [[nodiscard]] Tensor subtract(const Operand& values) const;
  [[nodiscard]] Tensor multiply(const Operand& values) const;
  [[nodiscard]] Tensor divide(const Operand& values) const;
  [[nodiscard]] Tensor min(const Operand& values) const;
  [[nodiscard]] Tensor max(const Operand& values) const;

 private:
  std::shared_ptr<const Tensor> whole_;
  std::vector<Subscript> subscripts_;
};

}  // namespace clade
