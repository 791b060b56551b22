#pragma once

#include <clade/tensor/ndimage.hpp>

#include <string_view>
#include <vector>

namespace clade::ndimage {

/// `x` at the points that have one coordinate for each axis, which broadcast to `shape`. Along an
/// axis whose coordinates are integers, they must lie within it, and nothing is interpolated.
[[nodiscard]] Tensor sample(std::string_view action, const Tensor& x,
                            const std::vector<Tensor>& coordinates, const Shape& shape,
                            const SampleOptions& options);

}  // namespace clade::ndimage
