#include "tensor/sharing.hpp"

#include "graph/build.hpp"
#include "tensor/access.hpp"
#include "tensor/recording.hpp"
#include "tensor/storage.hpp"

namespace clade::detail {
namespace {

std::shared_ptr<graph::Storage> copy_of_storage(const Tensor& tensor) {
  const DeviceStorage& source = evaluated_storage(tensor);
  StreamState& state = StreamState::of(tensor.stream());
  const std::size_t bytes = node_of(tensor)->byte_count();
  auto copy = std::make_shared<DeviceStorage>(state, bytes);
  copy->set_faults(source.faults());
  state.submit(
      [&](const Queue& queue) { queue.copy_async(source.buffer(), copy->buffer(), 0, 0, bytes); });
  return copy;
}

// A new node, of which nothing is known but its dtype and shape.
Tensor with_storage(const Tensor& like, std::shared_ptr<graph::Storage> storage) {
  return derive(like, graph::data(like.dtype(), like.shape(), std::move(storage)));
}

}  // namespace

Buffer<std::byte> make_exclusive(std::string_view action, Tensor& tensor) {
  refuse_recorded(action, tensor);
  const Tensor old = tensor;
  throw_faults(old);
  const graph::NodePtr& node = node_of(old);
  const bool is_alone =
      node.use_count() == 2 && node->storage().use_count() == 1 && node->storage()->is_reusable();
  const std::shared_ptr<graph::Storage> storage = is_alone ? node->storage() : copy_of_storage(old);
  tensor = with_storage(old, storage);
  return DeviceStorage::of(*storage).buffer();
}

Tensor borrow(Buffer<std::byte> buffer, DType dtype, const Stream& stream) {
  const Shape shape{buffer.size() / size_of(dtype)};
  auto storage = std::make_shared<DeviceStorage>(std::move(buffer), graph::Storage::Kind::borrowed);
  // Bools come as any bytes.
  const DType stored = dtype == DType::boolean ? DType::u8 : dtype;
  return TensorAccess::wrap(graph::data(stored, shape, std::move(storage)), stream).astype(dtype);
}

Tensor without_borrowing(const Tensor& tensor) {
  const graph::Node& node = *node_of(tensor);
  if (node.borrows()) tensor.eval();
  return node.borrows() ? with_storage(tensor, copy_of_storage(tensor)) : tensor;
}

void throw_faults(const Tensor& tensor) {
  graph::Storage& storage = *node_of(tensor.eval())->storage();
  const HostStorage* const on_host = HostStorage::of(storage);
  (on_host != nullptr ? on_host->faults() : DeviceStorage::of(storage).faults()).request().wait();
}

const Buffer<std::byte>& valid_buffer(const Tensor& tensor) {
  const DeviceStorage& storage = evaluated_storage(tensor);
  storage.faults().request().wait();
  return storage.buffer();
}

}  // namespace clade::detail
