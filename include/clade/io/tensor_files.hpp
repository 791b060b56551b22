#pragma once

#include <clade/io/host_array.hpp>
#include <clade/tensor/tensor.hpp>

#include <cstdint>
#include <map>
#include <string>

namespace clade {

/// Copies an array to a device, and back.
[[nodiscard]] Tensor to_tensor(const HostArray& array, const Stream& stream = default_stream());
[[nodiscard]] HostArray to_host(const Tensor& tensor);

/// `read_npy` and `write_npy` for tensors.
[[nodiscard]] Tensor load_npy(const std::string& path, const Stream& stream = default_stream());
void save_npy(const std::string& path, const Tensor& tensor);

/// The arrays of a NumPy archive, compressed or not, by their names.
[[nodiscard]] std::map<std::string, Tensor> load_npz(const std::string& path,
                                                     const Stream& stream = default_stream());

/// How `save_npz` stores arrays: as `numpy.savez` does, or as `numpy.savez_compressed` does.
enum class Compression : std::uint8_t { none, deflate };

/// Writes a NumPy archive. It replaces `path` whole or not at all.
void save_npz(const std::string& path, const std::map<std::string, Tensor>& tensors,
              Compression compression = Compression::none);

/// The tensors of a safetensors file, by their names. The file is memory-mapped, so the host makes
/// no copy.
[[nodiscard]] std::map<std::string, Tensor> load_safetensors(
    const std::string& path, const Stream& stream = default_stream());

/// Writes a safetensors file. It replaces `path` whole or not at all. The format has no `c128`, so
/// that throws `Unsupported`.
void save_safetensors(const std::string& path, const std::map<std::string, Tensor>& tensors,
                      const std::map<std::string, std::string>& metadata = {});

}  // namespace clade
