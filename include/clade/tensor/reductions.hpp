#pragma once

#include <clade/tensor/tensor.hpp>

// Each reduction runs over all axes, or over one or a list of them. The reduced axes are dropped,
// unless `keepdims` is passed: then they stay with extent 1, ready to broadcast back.
namespace clade {

/// Whether a reduction keeps its axes.
class KeepDims {
 public:
  constexpr KeepDims(std::same_as<bool> auto keep) noexcept : keep_(keep) {}
  constexpr explicit operator bool() const noexcept { return keep_; }

 private:
  bool keep_;
};

inline constexpr KeepDims keepdims = true;

/// Sums and products of integers have 64 bits. Those of f16 and bf16 are accumulated in f32.
[[nodiscard]] Tensor sum(const Tensor& x, KeepDims keep = false);
[[nodiscard]] Tensor sum(const Tensor& x, const Axes& axes, KeepDims keep = false);
[[nodiscard]] Tensor prod(const Tensor& x, KeepDims keep = false);
[[nodiscard]] Tensor prod(const Tensor& x, const Axes& axes, KeepDims keep = false);

/// A NaN among the elements gives NaN. No elements is a `ShapeError`.
[[nodiscard]] Tensor min(const Tensor& x, KeepDims keep = false);
[[nodiscard]] Tensor min(const Tensor& x, const Axes& axes, KeepDims keep = false);
[[nodiscard]] Tensor max(const Tensor& x, KeepDims keep = false);
[[nodiscard]] Tensor max(const Tensor& x, const Axes& axes, KeepDims keep = false);

/// The row-major position, within the reduced axes, of the first NaN or else the first extreme;
/// i64.
[[nodiscard]] Tensor argmin(const Tensor& x, KeepDims keep = false);
[[nodiscard]] Tensor argmin(const Tensor& x, const Axes& axes, KeepDims keep = false);
[[nodiscard]] Tensor argmax(const Tensor& x, KeepDims keep = false);
[[nodiscard]] Tensor argmax(const Tensor& x, const Axes& axes, KeepDims keep = false);

/// Whether all elements, or any, are other than zero.
[[nodiscard]] Tensor all(const Tensor& x, KeepDims keep = false);
[[nodiscard]] Tensor all(const Tensor& x, const Axes& axes, KeepDims keep = false);
[[nodiscard]] Tensor any(const Tensor& x, KeepDims keep = false);
[[nodiscard]] Tensor any(const Tensor& x, const Axes& axes, KeepDims keep = false);

/// How many elements are other than zero, as i64.
[[nodiscard]] Tensor count_nonzero(const Tensor& x, KeepDims keep = false);
[[nodiscard]] Tensor count_nonzero(const Tensor& x, const Axes& axes, KeepDims keep = false);

/// Statistics; integers give floats. The variance divides by the count less `correction`, and is
/// NaN unless that is above 0.
[[nodiscard]] Tensor mean(const Tensor& x, KeepDims keep = false);
[[nodiscard]] Tensor mean(const Tensor& x, const Axes& axes, KeepDims keep = false);
[[nodiscard]] Tensor var(const Tensor& x, KeepDims keep = false, double correction = 0);
[[nodiscard]] Tensor var(const Tensor& x, const Axes& axes, KeepDims keep = false,
                         double correction = 0);
[[nodiscard]] Tensor stddev(const Tensor& x, KeepDims keep = false, double correction = 0);
[[nodiscard]] Tensor stddev(const Tensor& x, const Axes& axes, KeepDims keep = false,
                            double correction = 0);

/// `log(sum(exp(x)))` without overflow.
[[nodiscard]] Tensor logsumexp(const Tensor& x, KeepDims keep = false);
[[nodiscard]] Tensor logsumexp(const Tensor& x, const Axes& axes, KeepDims keep = false);

/// `exp(x) / sum(exp(x))` without overflow.
[[nodiscard]] Tensor softmax(const Tensor& x, const Axes& axes = -1);
/// Its logarithm, which stays finite where `softmax` rounds to 0.
[[nodiscard]] Tensor log_softmax(const Tensor& x, const Axes& axes = -1);

/// `(x - mean(x)) / sqrt(var(x) + epsilon)`. A scale and a bias applied to it join its kernel.
[[nodiscard]] Tensor layer_norm(const Tensor& x, const Axes& axes = -1, double epsilon = 1e-5);

}  // namespace clade
