#include "tensor/storage.hpp"

#include "tensor/access.hpp"
#include "tensor/evaluator.hpp"

namespace clade::detail {

DeviceStorage& evaluated_storage(const Tensor& tensor) {
  tensor.eval();
  graph::Storage& storage = *node_of(tensor)->storage();
  if (HostStorage* const on_host = HostStorage::of(storage)) {
    StreamState& state = StreamState::of(tensor.stream());
    const auto lock = state.lock();
    on_host->upload(state);
  }
  return DeviceStorage::of(storage);
}

bool fits_host(std::int64_t elements, const Stream& stream) {
  const std::int64_t most = StreamState::of(stream).host_elements();
  return most > 0 && elements <= most;
}

const HostStorage* evaluated_on_host(const Tensor& tensor) {
  if (!fits_host(tensor.size(), tensor.stream())) return nullptr;
  StreamState& state = StreamState::of(tensor.stream());
  const auto lock = state.lock();
  const graph::NodePtr& node = node_of(tensor);
  if (!node->storage()) Evaluator::of(state).evaluate_tiny(std::span(&node, 1));
  return node->storage() ? HostStorage::of(*node->storage()) : nullptr;
}

}  // namespace clade::detail
