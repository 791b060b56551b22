// Every way in which elements reach a stream: from the host, from a buffer, or from another stream.

#include <clade/tensor/tensor.hpp>

#include <fmt/format.h>

#include <algorithm>

#include "graph/build.hpp"
#include "graph/scalars.hpp"
#include "graph/views.hpp"
#include "memory/buffer_state.hpp"
#include "queue/cross_queue.hpp"
#include "tensor/access.hpp"
#include "tensor/recording.hpp"
#include "tensor/storage.hpp"

namespace clade {
namespace {

using detail::DeviceStorage;
using detail::StreamState;
using detail::TensorAccess;

// The shape that `bytes` of elements are to have, with any -1 worked out.
Shape shape_for(std::size_t bytes, DType dtype, const Shape& shape) {
  if (bytes % size_of(dtype) != 0) {
    throw ShapeError(fmt::format("Tensor::from: {} bytes are no whole number of {} elements", bytes,
                                 to_string(dtype)));
  }
  return graph::resolve_shape("Tensor::from", {bytes / size_of(dtype)}, shape);
}

bool is_odd_bool(std::byte byte) { return byte > std::byte{1}; }

}  // namespace

void detail::note_extent(std::vector<std::int64_t>& extents, std::size_t depth,
                         std::size_t length) {
  const auto extent = static_cast<std::int64_t>(length);
  if (depth == extents.size()) extents.push_back(extent);
  if (extents[depth] != extent) {
    throw ShapeError(fmt::format(
        "Tensor::from: the lists are ragged: along axis {}, one has {} items and another {}", depth,
        extents[depth], extent));
  }
}

float detail::to_default_float(double value) {
  if (!graph::fits(value, DType::f32)) graph::throw_misfit("Tensor::from", value, DType::f32);
  return static_cast<float>(value);
}

Tensor Tensor::from_bytes(std::span<const std::byte> bytes, DType dtype, const Shape& shape,
                          const Stream& stream) {
  const Shape resolved = shape_for(bytes.size(), dtype, shape);
  // Any byte but 0 is true. A tensor holds only 0 and 1, so that no reader need think of that.
  std::vector<std::byte> bools;
  if (dtype == DType::boolean && std::ranges::any_of(bytes, is_odd_bool)) {
    bools.resize(bytes.size());
    std::ranges::replace_copy_if(bytes, bools.begin(), is_odd_bool, std::byte{1});
    bytes = bools;
  }
  if (detail::fits_host(resolved.element_count(), stream)) {
    auto elements =
        std::make_shared<detail::HostStorage>(interpreter::Array(dtype, resolved, bytes));
    return TensorAccess::wrap(graph::data(dtype, resolved, std::move(elements)), stream);
  }
  StreamState& state = StreamState::of(stream);
  auto storage = std::make_shared<DeviceStorage>(state, bytes.size());
  storage->set_faults(state.upload(bytes, storage->buffer()));
  return TensorAccess::wrap(graph::data(dtype, resolved, std::move(storage)), stream);
}

Tensor Tensor::from_buffer(AnyBuffer buffer, DType dtype, const Shape& shape,
                           const Stream& stream) {
  const Shape resolved = shape_for(buffer.size_bytes(), dtype, shape);
  if (buffer.context() != stream.context()) {
    throw ArgumentError(
        "Tensor::from: the buffer belongs to another context than the stream; pass "
        "Stream(queue), made on the queue that fills it",
        Status::invalid_context);
  }
  const bool takes_over = buffer.is_unique() && buffer.access() != MemoryAccess::write_only &&
                          (buffer.host_access() == HostAccess::read_write ||
                           buffer.host_access() == HostAccess::read_only);
  // Memory that is taken over counts as written, since the stream may use it again.
  follow_other_queues("Tensor::from", stream.queue(), detail::state_of(buffer),
                      takes_over ? detail::MemoryUse::write : detail::MemoryUse::read);
  const Buffer<std::byte> bytes = buffer.reinterpret<std::byte>();
  buffer.reset();
  StreamState& state = StreamState::of(stream);
  auto storage = takes_over ? std::make_shared<DeviceStorage>(bytes)
                            : std::make_shared<DeviceStorage>(state, bytes.size());
  // The copy is awaited, since the caller may write to the buffer next through any queue.
  if (!takes_over) state.submit([&](const Queue& queue) { queue.copy(bytes, storage->buffer()); });
  // Bools come as any bytes.
  const DType stored = dtype == DType::boolean ? DType::u8 : dtype;
  return TensorAccess::wrap(graph::data(stored, resolved, std::move(storage)), stream)
      .astype(dtype);
}

Tensor Tensor::to(const Stream& stream) const {
  if (stream == this->stream()) return *this;
  if (stream.context() != stream_.context() || eval().node_->storage()->is_on_host()) {
    std::vector<std::byte> bytes(node_->byte_count());
    read_bytes_into(bytes, dtype());
    return detail::recorded("to", {*this}, from_bytes(bytes, dtype(), shape(), stream), stream_);
  }
  // Within a context both streams can read the same memory, once it is written.
  DeviceStorage& storage = detail::evaluated_storage(*this);
  storage.leave_pool();
  // The verdict is requested now. Later, it would also wait for all that has been enqueued on this
  // stream in between.
  static_cast<void>(storage.faults().request());
  stream.queue().after(stream_.queue().marker()).marker();
  return detail::recorded(
      "to", {*this}, TensorAccess::wrap(graph::data(dtype(), shape(), node_->storage()), stream),
      stream_);
}

}  // namespace clade
