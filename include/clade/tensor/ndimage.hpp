#pragma once

#include <clade/tensor/tensor.hpp>

#include <cstdint>
#include <optional>
#include <type_traits>
#include <vector>

/// Filters and interpolation for images and volumes of any rank, with the names, defaults and
/// results of `scipy.ndimage`.
///
/// A result has its input's dtype. So integers are truncated by filters, and wrap; convert them
/// first to keep more, which costs nothing.
namespace clade::ndimage {

/// How an axis `a b c` is extended. Each mode shows the two elements before it.
enum class Mode : std::uint8_t {
  reflect,        ///< `b a`
  mirror,         ///< `c b`
  nearest,        ///< `a a`
  wrap,           ///< `b c`. For interpolation, the first and the last point are one.
  constant,       ///< `cval`. Interpolation gives just that for any point outside.
  grid_wrap,      ///< `b c`, also for interpolation.
  grid_constant,  ///< `cval`, which interpolation blends with the edge.
};

/// One number for all axes, or one for each.
class PerAxis {
 public:
  /// No numbers. As an offset, that means zeros.
  PerAxis() = default;
  /// From numbers of any mix of types.
  template <class... Numbers>
    requires(sizeof...(Numbers) > 0 && (std::is_arithmetic_v<Numbers> && ...))
  PerAxis(Numbers... numbers) : values_{static_cast<double>(numbers)...} {}
  /// From a range of them.
  template <class Range>
    requires std::is_arithmetic_v<typename Range::value_type>
  PerAxis(const Range& numbers) : values_(numbers.begin(), numbers.end()) {}

  [[nodiscard]] const std::vector<double>& values() const noexcept { return values_; }

 private:
  std::vector<double> values_;
};

/// Where a filter lies: `FilterOptions().mode(Mode::constant).cval(1).axes({0, 1})`.
class FilterOptions {
 public:
  FilterOptions() = default;

  /// How the input is extended; by default `reflect`.
  FilterOptions& mode(Mode mode) {
    mode_ = mode;
    return *this;
  }
  /// The value outside the input for the constant modes; by default 0.
  FilterOptions& cval(Scalar value) {
    cval_ = value;
    return *this;
  }
  /// Moves the filter towards the start: one distance, or one for each filtered axis.
  FilterOptions& origin(const Offsets& origin) {
    origin_ = origin;
    return *this;
  }
  /// The axes to filter, by default all. Sizes, weights and sigmas are given for just these.
  FilterOptions& axes(const Axes& axes) {
    axes_ = axes;
    return *this;
  }

  /// What has been set.
  [[nodiscard]] Mode mode() const noexcept { return mode_; }
  [[nodiscard]] const Scalar& cval() const noexcept { return cval_; }
  [[nodiscard]] const Offsets& origin() const noexcept { return origin_; }
  [[nodiscard]] const std::optional<Axes>& axes() const noexcept { return axes_; }

 private:
  Mode mode_ = Mode::reflect;
  Scalar cval_ = 0;
  Offsets origin_;
  std::optional<Axes> axes_;
};

/// The sum of each neighbourhood times the weights, or times the flipped weights. With one axis in
/// the options, they are SciPy's `correlate1d` and `convolve1d`.
[[nodiscard]] Tensor correlate(const Tensor& x, const Tensor& weights,
                               const FilterOptions& options = {});
[[nodiscard]] Tensor convolve(const Tensor& x, const Tensor& weights,
                              const FilterOptions& options = {});

/// A Gaussian blur, or its derivative of some `order` along each axis. The kernel ends `truncate`
/// sigmas from its centre.
[[nodiscard]] Tensor gaussian_filter(const Tensor& x, const PerAxis& sigma,
                                     const FilterOptions& options = {}, const Offsets& order = {},
                                     double truncate = 4);

/// The derivative along one axis, smoothed along the other filtered ones.
[[nodiscard]] Tensor sobel(const Tensor& x, std::int64_t axis = -1,
                           const FilterOptions& options = {});

/// The mean, the minimum and the maximum over a box, which has one size for all axes or one for
/// each.
[[nodiscard]] Tensor uniform_filter(const Tensor& x, const Shape& size = {3},
                                    const FilterOptions& options = {});
[[nodiscard]] Tensor minimum_filter(const Tensor& x, const Shape& size,
                                    const FilterOptions& options = {});
[[nodiscard]] Tensor maximum_filter(const Tensor& x, const Shape& size,
                                    const FilterOptions& options = {});
/// The median over a box. Of an even number of elements, it gives the upper of the two in the
/// middle. NaN counts as greatest.
[[nodiscard]] Tensor median_filter(const Tensor& x, const Shape& size,
                                   const FilterOptions& options = {});

/// The same over the non-zero elements of a footprint, which is read at once.
[[nodiscard]] Tensor minimum_filter(const Tensor& x, const Tensor& footprint,
                                    const FilterOptions& options = {});
[[nodiscard]] Tensor maximum_filter(const Tensor& x, const Tensor& footprint,
                                    const FilterOptions& options = {});
[[nodiscard]] Tensor median_filter(const Tensor& x, const Tensor& footprint,
                                   const FilterOptions& options = {});

/// SciPy's orders 0 and 1. Unlike there, the default is linear. Integers are rounded.
enum class Interpolation : std::uint8_t { nearest, linear };

/// How values between and beyond the elements are found.
class SampleOptions {
 public:
  SampleOptions() = default;

  /// By default `linear`.
  SampleOptions& interpolation(Interpolation interpolation) {
    interpolation_ = interpolation;
    return *this;
  }
  /// How the input is extended; by default `constant`.
  SampleOptions& mode(Mode mode) {
    mode_ = mode;
    return *this;
  }
  /// The value outside the input for the constant modes; by default 0.
  SampleOptions& cval(Scalar value) {
    cval_ = value;
    return *this;
  }

  /// What has been set.
  [[nodiscard]] Interpolation interpolation() const noexcept { return interpolation_; }
  [[nodiscard]] Mode mode() const noexcept { return mode_; }
  [[nodiscard]] const Scalar& cval() const noexcept { return cval_; }

 private:
  Interpolation interpolation_ = Interpolation::linear;
  Mode mode_ = Mode::constant;
  Scalar cval_ = 0;
};

/// The values at some points: `coordinates` is `[x.rank(), ...]`, and the result `[...]`.
[[nodiscard]] Tensor map_coordinates(const Tensor& x, const Tensor& coordinates,
                                     const SampleOptions& options = {});

/// Element `o` of the result is `x` at `matrix @ o + offset`. The matrix may be just its diagonal,
/// or have the offset as one more column, with or without a homogeneous row. The result has x's
/// shape, unless one is given.
[[nodiscard]] Tensor affine_transform(const Tensor& x, const Tensor& matrix,
                                      const PerAxis& offset = {}, const Shape& shape = {},
                                      const SampleOptions& options = {});

/// What `zoom` keeps in place: the centres of the outermost elements, or, as with SciPy's
/// `grid_mode`, their outer edges. `edges` cannot be used with the modes `constant` and `wrap`.
enum class Align : std::uint8_t { centers, edges };

/// Resizes each axis by a factor.
[[nodiscard]] Tensor zoom(const Tensor& x, const PerAxis& factor, const SampleOptions& options = {},
                          Align align = Align::centers);

/// Whether a rotated image grows to hold all of its input, as with SciPy's `reshape`.
enum class Bounds : std::uint8_t { whole, same };

/// Turns the plane of two axes counter-clockwise, by an angle in degrees.
[[nodiscard]] Tensor rotate(const Tensor& x, double angle, const SampleOptions& options = {},
                            Bounds bounds = Bounds::whole, const Axes& axes = {1, 0});

/// What `label` gives. Both are i32.
struct Labels {
  /// 0 where the input is 0, and else the component's number, from 1 in row-major order.
  Tensor labels;
  Tensor count;
};

/// The connected components of the elements that are not zero. Neighbours differ by one step along
/// at most `connectivity` axes.
[[nodiscard]] Labels label(const Tensor& x, std::int64_t connectivity = 1);
/// The same with the neighbours marked in a symmetric tensor of extent 3, which is read at once.
[[nodiscard]] Labels label(const Tensor& x, const Tensor& structure);

}  // namespace clade::ndimage
