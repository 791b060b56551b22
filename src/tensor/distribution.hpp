#pragma once

#include <clade/tensor/tensor.hpp>

#include <cstddef>
#include <memory>
#include <vector>

// What spreading tensors over devices and over processes have in common.
namespace clade::detail {

using HostBytes = std::vector<std::byte>;

/// Evaluates a tensor and enqueues the reading of its elements, without waiting.
[[nodiscard]] Future<HostBytes> start_download(const Tensor& tensor);

/// A tensor whose elements are on their way to the device. It does not wait for the queue.
[[nodiscard]] Tensor start_upload(const std::shared_ptr<const HostBytes>& bytes, DType dtype,
                                  const Shape& shape, const Stream& stream);

/// The extents of `parts` parts that differ by at most one, the longer ones first.
[[nodiscard]] Shape even_extents(std::int64_t extent, std::size_t parts);

/// Consecutive slices of these extents along an axis.
[[nodiscard]] std::vector<Tensor> split_into(const Tensor& whole, std::size_t axis,
                                             const Shape& extents);

}  // namespace clade::detail
