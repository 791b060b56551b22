#pragma once

#include <clade/tensor/tensor.hpp>

#include <memory>

namespace clade::python {

/// Whether the device's buffers lie in the host's memory, so that both can use them in place.
[[nodiscard]] bool works_in_host_memory(const Stream& stream);

/// After commands on shared memory: waits, if another library may use the host's pointer to it.
void wait_if_in_host_memory(const Stream& stream);

/// Makes sure that no later write to shared memory can change a value.
[[nodiscard]] Tensor detach_from_shared(Tensor tensor);

/// Memory that another library may read and write between any two operations, so operations on it
/// run at once.
class SharedMemory {
 public:
  /// A dense array from element `first` of a buffer. `owner` keeps the memory alive.
  SharedMemory(Stream stream, Buffer<std::byte> buffer, DType dtype, Shape shape,
               std::int64_t first, std::shared_ptr<void> owner);
  /// The memory of a tensor, which nothing else may refer to.
  SharedMemory(const Tensor& exclusive, Buffer<std::byte> buffer);
  SharedMemory(const SharedMemory&) = delete;
  SharedMemory& operator=(const SharedMemory&) = delete;
  ~SharedMemory();

  /// What is computed from this must go through `detach_from_shared`.
  [[nodiscard]] Tensor read() const;
  void write(const Tensor& values) const;

  [[nodiscard]] const Buffer<std::byte>& buffer() const noexcept { return buffer_; }
  [[nodiscard]] std::size_t first_byte() const noexcept { return first_ * size_of(dtype_); }
  /// The address of the first element, on a device that works in the host's memory. Synchronize the
  /// stream before using it.
  [[nodiscard]] std::byte* address();

  /// The tensor that it was made from, or an empty handle if it must stay shared.
  [[nodiscard]] Tensor reclaim() const { return is_lent_permanently_ ? Tensor() : lender_; }
  void lend_permanently();

 private:
  Stream stream_;
  Tensor lender_;
  std::shared_ptr<void> owner_;
  Buffer<std::byte> buffer_;
  Mapping<std::byte> mapping_;
  DType dtype_;
  Shape shape_;
  std::int64_t first_ = 0;
  bool is_lent_permanently_ = false;
};

}  // namespace clade::python
