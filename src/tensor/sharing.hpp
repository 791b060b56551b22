#pragma once

#include <clade/tensor/tensor.hpp>

// For a mutable array on top of tensors, whose memory kernels or other libraries write.
namespace clade::detail {

/// Gives a tensor memory that nothing else refers to, by a copy if need be. The caller may write
/// that memory, through the stream's queue, until the tensor is next used. It throws if the tensor
/// has a fault, or if a derivative is being taken through it.
[[nodiscard]] Buffer<std::byte> make_exclusive(std::string_view action, Tensor& tensor);

/// The whole of a buffer as a vector, without a copy. Others may write the buffer later, so all
/// that is computed from it must first go through `without_borrowing`.
[[nodiscard]] Tensor borrow(Buffer<std::byte> buffer, DType dtype, const Stream& stream);

/// The same value, evaluated or copied now if it would otherwise read borrowed memory later.
[[nodiscard]] Tensor without_borrowing(const Tensor& tensor);

/// Evaluates a tensor, and throws the errors that a read would. It waits only if there may be any.
void throw_faults(const Tensor& tensor);
/// The same, and gives its memory for commands on its stream's queue.
[[nodiscard]] const Buffer<std::byte>& valid_buffer(const Tensor& tensor);

}  // namespace clade::detail
