#pragma once

#include <clade/tensor.hpp>

#include <gtest/gtest.h>

#include <functional>
#include <limits>
#include <vector>

// A plain interpreter that tensors are checked against. It shares no code with the engine.
namespace clade::test {

/// Holds any 64-bit integer exactly.
using Real = long double;
using Index = std::vector<std::int64_t>;

/// An exact answer, and how far from it a device may rightly land. Where rounding could have taken
/// either side of a jump, the error is infinite and any result is accepted.
struct Number {
  Real value = 0;
  Real error = 0;
  /// Of a complex number. The error holds for each part.
  Real imag = 0;
};

inline constexpr Real unknown = std::numeric_limits<Real>::infinity();

bool is_real(DType dtype);
[[nodiscard]] bool is_complex(DType dtype);
/// The dtype of the parts of a complex number; any other as it is.
[[nodiscard]] DType part_of(DType dtype);
bool is_real_or_complex(DType dtype);

/// An integer modulo 2^64.
std::uint64_t bits_of(Real value);

/// The index or shape with another value along one axis.
Index replaced(Index index, std::size_t axis, std::int64_t value);

/// Converts an exact result to a dtype: integers wrap, and floats round. A function that is not
/// correctly rounded may be a further `ulps` units of f32 or f64 off.
Number settle(Number exact, DType dtype, Real ulps = 0);

class HostTensor {
 public:
  HostTensor(DType dtype, Index shape, const std::function<Number(const Index&)>& element);
  /// From elements in row-major order.
  HostTensor(DType dtype, Index shape, std::vector<Number> elements);
  /// A vector.
  HostTensor(DType dtype, const std::vector<Real>& values);

  [[nodiscard]] DType dtype() const { return dtype_; }
  [[nodiscard]] const Index& shape() const { return shape_; }
  [[nodiscard]] const std::vector<Number>& elements() const { return elements_; }
  /// The values as memory holds them: two for each complex element.
  [[nodiscard]] std::vector<Real> parts() const;
  /// Broadcasts: it reads the last entries of `index`, and 0 along an extent of 1.
  [[nodiscard]] Number at(const Index& index) const;
  [[nodiscard]] bool contains(const Index& index) const;

  [[nodiscard]] HostTensor reshaped(Index shape) const;
  [[nodiscard]] HostTensor permuted(const Index& order) const;
  /// Applies `fold` to the elements, in row-major order, that go into each result.
  [[nodiscard]] HostTensor reduced(
      const Index& axes, DType dtype,
      const std::function<Number(const std::vector<Number>&)>& fold) const;

  [[nodiscard]] Tensor upload(const Stream& stream) const;
  /// Evaluates a tensor, and compares its dtype, shape and elements.
  [[nodiscard]] testing::AssertionResult matches(const Tensor& tensor) const;
  /// The same for a tensor whose parts have been read.
  [[nodiscard]] testing::AssertionResult matches(const Tensor& tensor,
                                                 const std::vector<Real>& found) const;

 private:
  DType dtype_;
  Index shape_;
  std::vector<Number> elements_;
};

}  // namespace clade::test
