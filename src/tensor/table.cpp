#include "tensor/table.hpp"

#include "graph/build.hpp"
#include "tensor/access.hpp"
#include "tensor/storage.hpp"

namespace clade::detail {

Tensor table_tensor(const compiler::Table& table, DType dtype, const Stream& stream) {
  StreamState& state = StreamState::of(stream);
  Buffer<std::byte> buffer;
  {
    const auto lock = state.lock();
    buffer = state.tables().find(table.key, table.make);
  }
  const Shape shape{buffer.size() / size_of(dtype)};
  return TensorAccess::wrap(
      graph::data(dtype, shape, std::make_shared<DeviceStorage>(std::move(buffer))), stream);
}

}  // namespace clade::detail
