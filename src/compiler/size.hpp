#pragma once

#include <concepts>
#include <cstdint>
#include <map>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

// Planning computes with a tensor's extents and offsets as if they were plain integers, while a
// trace records how each number comes from them, and how each comparison came out. To use the plan
// at other sizes, the trace is replayed: if no comparison changes, planning would have given the
// same kernels, and the trace has their new arguments. These are the symbolic integers and guards
// of a tracing compiler.
namespace clade::compiler {

/// An integer that may depend on the sizes for which a plan is being made. Arithmetic that
/// overflows throws `ShapeError`.
class Size {
 public:
  constexpr Size() = default;
  template <std::integral T>
  constexpr Size(T value) noexcept : value_(static_cast<std::int64_t>(value)) {}

  /// For source text. The plan then holds for this value alone.
  [[nodiscard]] std::int64_t fixed() const;
  /// The value at the sizes being planned. Nothing but messages may depend on it.
  [[nodiscard]] constexpr std::int64_t value() const noexcept { return value_; }
  [[nodiscard]] constexpr bool is_variable() const noexcept { return place_ >= 0; }
  /// Whether it has this value at every size.
  [[nodiscard]] constexpr bool is_always(std::int64_t value) const noexcept {
    return !is_variable() && value_ == value;
  }
  /// Equal for numbers that were computed alike, and so are equal at every size.
  [[nodiscard]] constexpr std::pair<int, std::int64_t> identity() const noexcept {
    return {place_, value_};
  }

 private:
  friend class SizeTrace;

  std::int64_t value_ = 0;
  int place_ = -1;
};

[[nodiscard]] Size operator+(Size a, Size b);
[[nodiscard]] Size operator-(Size a, Size b);
[[nodiscard]] Size operator*(Size a, Size b);
[[nodiscard]] Size operator/(Size a, Size b);
[[nodiscard]] Size operator%(Size a, Size b);
[[nodiscard]] inline Size operator-(Size a) { return 0 - a; }
inline Size& operator+=(Size& a, Size b) { return a = a + b; }
inline Size& operator*=(Size& a, Size b) { return a = a * b; }

/// Each comparison narrows the sizes for which the plan holds; `min` and `max` below do not.
[[nodiscard]] bool operator==(Size a, Size b);
[[nodiscard]] bool operator<(Size a, Size b);
[[nodiscard]] inline bool operator>(Size a, Size b) { return b < a; }
[[nodiscard]] inline bool operator<=(Size a, Size b) { return !(b < a); }
[[nodiscard]] inline bool operator>=(Size a, Size b) { return !(a < b); }

[[nodiscard]] Size min(Size a, Size b);
[[nodiscard]] Size max(Size a, Size b);
[[nodiscard]] Size gcd(Size a, Size b);
[[nodiscard]] inline Size abs(Size a) { return max(a, -a); }
[[nodiscard]] inline Size clamp(Size a, Size low, Size high) { return min(max(a, low), high); }
/// The product, or 2^56 if that is less. It is for estimates, which may then be added.
[[nodiscard]] Size saturated_product(Size a, Size b);
/// Whether `whole` is `divisor * quotient`, which may overflow. The divisor is positive.
[[nodiscard]] inline bool is_product(Size whole, Size divisor, Size quotient) {
  return abs(whole % divisor) + abs((whole / divisor) - quotient) == 0;
}
/// Rounds down, also below zero. The divisor is positive.
[[nodiscard]] Size floor_div(Size a, Size b);

// As in arithmetic.hpp.
[[nodiscard]] Size ceil_div(Size a, Size b);
[[nodiscard]] inline Size round_up(Size a, Size multiple) {
  return ceil_div(a, multiple) * multiple;
}
[[nodiscard]] Size ceil_pow2(Size a);
[[nodiscard]] Size floor_pow2(Size a);
[[nodiscard]] Size ceil_log2(Size a);

using Extents = std::vector<Size>;

[[nodiscard]] Size product_of(std::span<const Size> extents);
/// For messages.
[[nodiscard]] std::vector<std::int64_t> values_of(std::span<const Size> sizes);

/// The arithmetic and the comparisons from which a plan came.
class SizeTrace {
 public:
  enum class Code : std::uint8_t {
    add,
    subtract,
    multiply,
    saturated_multiply,
    divide,
    remainder,
    floor_divide,
    ceil_divide,
    min,
    max,
    gcd,
    ceil_pow2,
    floor_pow2,
    ceil_log2,
    // Guards.
    equal,
    not_equal,
    less,
    not_less,
  };

  /// While it lives, this thread records into a trace. With none, it records nothing.
  class Recording {
   public:
    explicit Recording(SizeTrace* trace);
    Recording(const Recording&) = delete;
    Recording& operator=(const Recording&) = delete;
    ~Recording();

   private:
    friend class SizeTrace;

    SizeTrace* trace_;
    Recording* outer_;
    std::map<std::int64_t, int> constants_;
    std::map<std::int64_t, int> extents_;
    std::map<std::tuple<Code, int, int>, int> results_;
  };

  /// The next input of the trace that is being recorded. Extents that are equal now count as one
  /// number, so the plan holds only while they stay equal.
  [[nodiscard]] static Size next_extent(std::int64_t value);
  [[nodiscard]] static Size next_offset(std::int64_t value);
  /// Computes and records one operation, or records a guard that holds.
  static Size apply(Code code, Size a, Size b = 0);

  /// Works out all numbers for other inputs. False if the plan does not hold for them.
  [[nodiscard]] bool replay(std::span<const std::int64_t> inputs);
  /// A number's value for the last inputs.
  [[nodiscard]] std::int64_t operator[](Size size) const noexcept {
    return size.is_variable() ? values_[size.place_] : size.value_;
  }

 private:
  struct Operation {
    Code code;
    int a;
    int b;
    int result;
  };
  struct Input {
    int place;
    bool repeats;
  };

  [[nodiscard]] int add_value(std::int64_t value);
  [[nodiscard]] static Size next_input(std::int64_t value, bool is_extent);

  std::vector<Input> inputs_;
  std::vector<Operation> operations_;
  std::vector<std::int64_t> values_;
  /// What `values_` was worked out for. It is empty after a replay has failed.
  std::vector<std::int64_t> current_;
};

}  // namespace clade::compiler
