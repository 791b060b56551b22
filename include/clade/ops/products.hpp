#pragma once

#include <clade/graph/conv_options.hpp>
#include <clade/graph/precision.hpp>
#include <clade/graph/scalar.hpp>
#include <clade/ops/array_view.hpp>
#include <clade/runtime/stream.hpp>

#include <cstdint>

#include <utility>
#include <vector>

// Products on your own buffers. All the buffers of a call have one element type, a number that is
// not `bool`, and the result shares no element with an input. A call is enqueued on the stream
// behind its wait list, and gives an event that ends with all of it.
namespace clade::ops {

/// `gelu` is the exact one, `x * (1 + erf(x / sqrt(2))) / 2`.
enum class Activation : std::uint8_t { none, relu, gelu, tanh, sigmoid };

/// What a product's kernel does with each sum before it writes it:
/// `result = activation(alpha * sum + beta * result + bias)`.
class Epilogue {
 public:
  Epilogue() = default;

  /// Both must be real, and whole numbers for an integer dtype. With a `beta` of 0 the result is
  /// not read.
  Epilogue& alpha(Scalar factor) {
    alpha_ = factor;
    return *this;
  }
  Epilogue& beta(Scalar factor) {
    beta_ = factor;
    return *this;
  }
  /// One element for each column of a matrix product, or for each filter of a convolution.
  Epilogue& bias(AnyBuffer values) {
    bias_ = std::move(values);
    return *this;
  }
  /// For real floats only.
  Epilogue& activation(Activation function) {
    activation_ = function;
    return *this;
  }

  /// What has been set.
  [[nodiscard]] const Scalar& alpha() const noexcept { return alpha_; }
  [[nodiscard]] const Scalar& beta() const noexcept { return beta_; }
  [[nodiscard]] const AnyBuffer& bias() const noexcept { return bias_; }
  [[nodiscard]] Activation activation() const noexcept { return activation_; }

 private:
  Scalar alpha_ = 1;
  Scalar beta_ = 0;
  AnyBuffer bias_;
  Activation activation_ = Activation::none;
};

/// The product of `[m, k]` and `[k, n]` into `[m, n]`. The result may have a batch axis in front.
/// An operand without one, or with one of extent 1, is then broadcast over the batch.
Event matmul(const Stream& stream, const ArrayView& a, const ArrayView& b, const ArrayView& result,
             Precision precision = Precision::f32, const Epilogue& epilogue = {},
             const std::vector<Event>& wait_list = {});

/// The same as `conv2d` on tensors. Within one image of the result, the pixels must be evenly
/// spaced.
Event conv2d(const Stream& stream, const ArrayView& images, const ArrayView& filters,
             const ArrayView& result, const ConvOptions& options = {},
             const Epilogue& epilogue = {}, const std::vector<Event>& wait_list = {});

/// The shape that the result of `conv2d` must have.
[[nodiscard]] Shape conv2d_shape(const Shape& images, const Shape& filters,
                                 const ConvOptions& options = {});

}  // namespace clade::ops
