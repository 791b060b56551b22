#pragma once

#include <clade/tensor.hpp>

#include <cmath>
#include <cstdint>

namespace bench {

/// Returns consecutive ranges of the random array 0 of compare/job.hpp, evaluated. It is computed
/// on the device, as library.py does it for the peers, who must ask in the same order.
class Inputs {
 public:
  clade::Tensor uniform(const clade::Shape& shape, double low = -1, double high = 1,
                        clade::DType dtype = clade::DType::f32) {
    const clade::Tensor unit = words(shape).astype(clade::DType::i32).astype(clade::DType::f32);
    return (unit * 0x1p-31 * ((high - low) / 2) + (high + low) / 2).astype(dtype).eval();
  }

  /// Weights `[rows, columns]` whose product with a vector keeps its variance.
  clade::Tensor weights(std::int64_t rows, std::int64_t columns,
                        clade::DType dtype = clade::DType::f32) {
    const double limit = std::sqrt(3 / static_cast<double>(rows));
    return uniform({rows, columns}, -limit, limit, dtype);
  }

  /// From 0 to below `limit`, in i64.
  clade::Tensor integers(const clade::Shape& shape, std::int64_t limit) {
    return (words(shape).astype(clade::DType::i64) % limit).eval();
  }

 private:
  clade::Tensor words(const clade::Shape& shape) {
    const std::int64_t count = shape.element_count();
    clade::Tensor z = (clade::arange(count) + used_).astype(clade::DType::u64);
    used_ += count;
    z = (z * 4 + 1) * std::uint64_t{0x9E3779B97F4A7C15};
    z = (z ^ (z >> 30)) * std::uint64_t{0xBF58476D1CE4E5B9};
    z = (z ^ (z >> 27)) * std::uint64_t{0x94D049BB133111EB};
    return (z >> 32).reshape(shape);
  }

  std::int64_t used_ = 0;
};

}  // namespace bench
