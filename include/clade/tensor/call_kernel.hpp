#pragma once

#include <clade/program/kernel.hpp>
#include <clade/queue/grid.hpp>
#include <clade/tensor/tensor.hpp>

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace clade {

namespace detail {
class UserKernel;
}  // namespace detail

/// Stands, among the arguments of `call_kernel`, for a tensor that the kernel writes.
struct Output {
  Shape shape;
  DType dtype = DType::f32;
  /// The initial value of its elements. Without one, the kernel must write them all.
  std::optional<Scalar> fill{};
};

/// One argument of `call_kernel`, for lists made at run time. It refers to what it is made from.
class CallArgument {
 public:
  CallArgument(const Tensor& tensor) noexcept : tensor_(&tensor) {}
  CallArgument(const Output& output) noexcept : output_(&output) {}
  /// A scalar, a vector, a struct, local memory or a null pointer.
  template <KernelArgument T>
  CallArgument(const T& value) : other_(value) {}

 private:
  friend class detail::UserKernel;

  const Tensor* tensor_ = nullptr;
  const Output* output_ = nullptr;
  Argument other_;
};

/// Your own kernel as a lazy operation. It gives a tensor for each `Output`, in order:
/// `call_kernel(scale, Grid{n}, x, Output{x.shape(), DType::f32}, 2.0f)`.
///
/// The arguments are checked now, as by a launch, and the kernel runs when a result is needed.
/// Tensors go to `const` pointers, in row-major order. It takes no buffer or image, since that
/// might change before then. It runs on the stream of its tensors, or else on the default one.
[[nodiscard]] std::vector<Tensor> call_kernel(const Kernel& kernel, const Grid& grid,
                                              std::span<const CallArgument> arguments);
template <std::convertible_to<CallArgument>... Arguments>
[[nodiscard]] std::vector<Tensor> call_kernel(const Kernel& kernel, const Grid& grid,
                                              const Arguments&... arguments) {
  const std::array<CallArgument, sizeof...(Arguments)> list{CallArgument(arguments)...};
  return call_kernel(kernel, grid, std::span<const CallArgument>(list));
}

/// The same on a given stream, for a kernel that takes no tensor.
[[nodiscard]] std::vector<Tensor> call_kernel(const Stream& stream, const Kernel& kernel,
                                              const Grid& grid,
                                              std::span<const CallArgument> arguments);
template <std::convertible_to<CallArgument>... Arguments>
[[nodiscard]] std::vector<Tensor> call_kernel(const Stream& stream, const Kernel& kernel,
                                              const Grid& grid, const Arguments&... arguments) {
  const std::array<CallArgument, sizeof...(Arguments)> list{CallArgument(arguments)...};
  return call_kernel(stream, kernel, grid, std::span<const CallArgument>(list));
}

}  // namespace clade
