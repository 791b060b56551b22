#include "tensor/distribution.hpp"

#include "graph/build.hpp"
#include "tensor/access.hpp"
#include "tensor/recording.hpp"
#include "tensor/storage.hpp"

namespace clade::detail {

Future<HostBytes> start_download(const Tensor& tensor) {
  refuse_recorded("send a tensor over MPI", tensor);
  return TensorAccess::read_async(tensor);
}

Tensor start_upload(const std::shared_ptr<const HostBytes>& bytes, DType dtype, const Shape& shape,
                    const Stream& stream) {
  StreamState& state = StreamState::of(stream);
  auto storage = std::make_shared<DeviceStorage>(state, bytes->size());
  state.submit([&](const Queue& queue) {
    const Event written = queue.write_async(storage->buffer(), borrow(*bytes));
    // The continuation keeps the bytes, which other uploads may share, until they have been read.
    written.then([bytes] {});
    storage->set_faults(Faults({written}));
  });
  return TensorAccess::wrap(graph::data(dtype, shape, std::move(storage)), stream);
}

Shape even_extents(std::int64_t extent, std::size_t parts) {
  const auto count = static_cast<std::int64_t>(parts);
  std::vector<std::int64_t> extents(parts, extent / count);
  for (std::int64_t part = 0; part < extent % count; ++part) ++extents[part];
  return extents;
}

std::vector<Tensor> split_into(const Tensor& whole, std::size_t axis, const Shape& extents) {
  std::vector<Tensor> parts;
  std::int64_t start = 0;
  for (const std::int64_t extent : extents) {
    parts.push_back(whole.slice(static_cast<std::int64_t>(axis), start, start + extent));
    start += extent;
  }
  return parts;
}

}  // namespace clade::detail
