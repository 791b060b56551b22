#pragma once

#include <clade/tensor/tensor.hpp>

#include <cstdint>

namespace clade::detail {

/// A transform along one axis, of any length.
struct AxisTransform {
  std::size_t axis = 0;
  /// For a real transform, that of its real side.
  std::int64_t length = 1;
  bool is_real = false;
  bool is_inverse = false;
  double scale = 1;
};

/// The input has the dtype and the extent that the transform takes.
[[nodiscard]] Tensor transform_axis(const Tensor& x, const AxisTransform& transform);

}  // namespace clade::detail
