#include <clade/io/npy.hpp>
#include <clade/io/tensor_files.hpp>

#include "base/output_file.hpp"
#include "io/npz.hpp"
#include "io/safetensors.hpp"

#include <algorithm>
#include <vector>

namespace clade {

Tensor to_tensor(const HostArray& array, const Stream& stream) {
  return Tensor::from_bytes(array.bytes(), array.dtype(), array.shape(), stream);
}

HostArray to_host(const Tensor& tensor) {
  HostArray array(tensor.eval().dtype(), tensor.shape());
  tensor.read_bytes_into(array.bytes(), array.dtype());
  if (array.dtype() == DType::boolean) return convert(array, DType::boolean);
  return array;
}

Tensor load_npy(const std::string& path, const Stream& stream) {
  return to_tensor(read_npy(path), stream);
}

void save_npy(const std::string& path, const Tensor& tensor) { write_npy(path, to_host(tensor)); }

std::map<std::string, Tensor> load_npz(const std::string& path, const Stream& stream) {
  std::map<std::string, Tensor> tensors;
  detail::read_npz(path, stream.limits().memory_bytes,
                   [&](const std::string& name, const HostArray& array) {
                     tensors.emplace(name, to_tensor(array, stream));
                   });
  return tensors;
}

void save_npz(const std::string& path, const std::map<std::string, Tensor>& tensors,
              Compression compression) {
  std::map<std::string, HostArray> arrays;
  for (const auto& [name, tensor] : tensors) arrays.emplace(name, to_host(tensor));
  detail::write_npz(path, arrays, compression);
}

std::map<std::string, Tensor> load_safetensors(const std::string& path, const Stream& stream) {
  std::map<std::string, Tensor> tensors;
  detail::read_safetensors(
      path, [&](const detail::StoredArray& array, std::span<const std::byte> bytes) {
        tensors.emplace(array.name, Tensor::from_bytes(bytes, array.dtype, array.shape, stream));
      });
  return tensors;
}

void save_safetensors(const std::string& path, const std::map<std::string, Tensor>& tensors,
                      const std::map<std::string, std::string>& metadata) {
  std::vector<detail::StoredArray> arrays;
  arrays.reserve(tensors.size());
  for (const auto& [name, tensor] : tensors)
    arrays.push_back({name, tensor.dtype(), tensor.shape()});
  // With the widest elements first, all are aligned.
  std::ranges::stable_sort(arrays, std::greater<>(),
                           [](const detail::StoredArray& each) { return size_of(each.dtype); });
  const std::string header = detail::make_safetensors_header(path, arrays, metadata);
  detail::OutputFile file(path);
  file.write(std::as_bytes(std::span(header)));
  for (const detail::StoredArray& each : arrays) file.write(to_host(tensors.at(each.name)).bytes());
  file.commit();
}

}  // namespace clade
