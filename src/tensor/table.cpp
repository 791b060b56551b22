#include "tensor/table.hpp"

#include "graph/build.hpp"
#include "tensor/access.hpp"
#include "tensor/storage.hpp"

namespace clade::detail {

Tensor table_tensor(const compiler::Table& table, DType dtype, const Tensor& user) {
  const Stream& stream = user.stream();
  if (fits_host(user.size(), stream)) return Tensor::from_bytes(table.make(), dtype, {-1}, stream);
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
