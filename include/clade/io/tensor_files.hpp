#pragma once

#include <clade/io/host_array.hpp>
#include <clade/tensor/tensor.hpp>

#include <string>

namespace clade {

/// Copies an array to a device, and back.
[[nodiscard]] Tensor to_tensor(const HostArray& array, const Stream& stream = default_stream());
[[nodiscard]] HostArray to_host(const Tensor& tensor);

/// `read_npy` and `write_npy` for tensors.
[[nodiscard]] Tensor load_npy(const std::string& path, const Stream& stream = default_stream());
void save_npy(const std::string& path, const Tensor& tensor);

}  // namespace clade
