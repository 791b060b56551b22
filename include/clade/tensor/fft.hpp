#pragma once

#include <clade/tensor/tensor.hpp>

#include <cstdint>
#include <optional>

/// Fourier transforms, with the names and meanings of the Python array API standard.
///
/// They take any length up to 2^30 along any axis. The precision is the input's, and at least f32;
/// integers count as the default float. The formulas before and after a transform join its kernels.
namespace clade::fft {

/// Which direction divides by the length. With `ortho`, both divide by its square root.
enum class Norm : std::uint8_t { backward, ortho, forward };

/// What to transform: `Options().size(1024).axis(0).norm(Norm::ortho)`.
class Options {
 public:
  Options() = default;

  /// The length of the transform. The input is truncated, or padded with zeros, to fit it.
  Options& size(std::int64_t length) { return shape(Shape{length}); }
  /// The axis, which is the last one by default.
  Options& axis(std::int64_t axis) { return axes(Axes{axis}); }
  /// The same for several axes. A length of -1 stands for the default. Without `axes`, the lengths
  /// are those of the last axes; with neither, all axes are transformed.
  Options& shape(const Shape& lengths) {
    shape_ = lengths;
    return *this;
  }
  Options& axes(const Axes& axes) {
    axes_ = axes;
    return *this;
  }
  /// Which direction divides by the length; by default the inverse.
  Options& norm(Norm norm) {
    norm_ = norm;
    return *this;
  }

  /// What has been set.
  [[nodiscard]] const std::optional<Shape>& shape() const noexcept { return shape_; }
  [[nodiscard]] const std::optional<Axes>& axes() const noexcept { return axes_; }
  [[nodiscard]] Norm norm() const noexcept { return norm_; }

 private:
  std::optional<Shape> shape_;
  std::optional<Axes> axes_;
  Norm norm_ = Norm::backward;
};

/// The transform along one axis, and its inverse.
[[nodiscard]] Tensor fft(const Tensor& x, const Options& options = {});
[[nodiscard]] Tensor ifft(const Tensor& x, const Options& options = {});
/// The same along several axes.
[[nodiscard]] Tensor fftn(const Tensor& x, const Options& options = {});
[[nodiscard]] Tensor ifftn(const Tensor& x, const Options& options = {});

/// The first `n / 2 + 1` bins of the transform of `n` real numbers.
[[nodiscard]] Tensor rfft(const Tensor& x, const Options& options = {});
/// Its inverse. The size is the result's, and `2 * (bins - 1)` by default, so give it if it is odd.
[[nodiscard]] Tensor irfft(const Tensor& x, const Options& options = {});
/// The same along several axes. The last of them is the one that has half the bins.
[[nodiscard]] Tensor rfftn(const Tensor& x, const Options& options = {});
[[nodiscard]] Tensor irfftn(const Tensor& x, const Options& options = {});

/// `hfft` gives the real spectrum of a signal with Hermitian symmetry, from the signal's first
/// half. `ihfft` is its inverse.
[[nodiscard]] Tensor hfft(const Tensor& x, const Options& options = {});
[[nodiscard]] Tensor ihfft(const Tensor& x, const Options& options = {});

/// The frequency of each bin of `fft`, or of `rfft`, for samples that are `spacing` apart.
[[nodiscard]] Tensor fftfreq(std::int64_t size, double spacing = 1,
                             const Stream& stream = default_stream());
[[nodiscard]] Tensor fftfreq(std::int64_t size, double spacing, DType dtype,
                             const Stream& stream = default_stream());
[[nodiscard]] Tensor rfftfreq(std::int64_t size, double spacing = 1,
                              const Stream& stream = default_stream());
[[nodiscard]] Tensor rfftfreq(std::int64_t size, double spacing, DType dtype,
                              const Stream& stream = default_stream());

/// `fftshift` moves frequency 0 to the middle of all axes, or of some, and `ifftshift` moves it
/// back. Both are views.
[[nodiscard]] Tensor fftshift(const Tensor& x);
[[nodiscard]] Tensor fftshift(const Tensor& x, const Axes& axes);
[[nodiscard]] Tensor ifftshift(const Tensor& x);
[[nodiscard]] Tensor ifftshift(const Tensor& x, const Axes& axes);

/// How much of a convolution to give.
enum class ConvolveMode : std::uint8_t {
  full,   ///< All of it.
  same,   ///< Its middle, with the first tensor's extents along the convolved axes.
  valid,  ///< What needs no padding.
};

/// The linear convolution of two tensors of one rank, as SciPy's `fftconvolve`: along all axes, or
/// along some while the others broadcast.
[[nodiscard]] Tensor convolve(const Tensor& a, const Tensor& b,
                              ConvolveMode mode = ConvolveMode::full);
[[nodiscard]] Tensor convolve(const Tensor& a, const Tensor& b, const Axes& axes,
                              ConvolveMode mode = ConvolveMode::full);

}  // namespace clade::fft
