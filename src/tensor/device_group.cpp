#include <clade/tensor/combine.hpp>
#include <clade/tensor/device_group.hpp>
#include <clade/tensor/elementwise.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "graph/axes.hpp"
#include "graph/promotion.hpp"
#include "graph/reduce_op.hpp"
#include "tensor/distribution.hpp"
#include "tensor/recording.hpp"

namespace clade {
namespace {

using detail::HostBytes;

std::vector<Stream> stream_on_each(const std::vector<Device>& devices, Origin origin) {
  std::vector<Stream> streams;
  streams.reserve(devices.size());
  for (const Device& device : devices) streams.emplace_back(device, origin);
  return streams;
}

// Whether to move a tensor by a download of our own, which can overlap with others. Under a
// derivative it goes by `Tensor::to`, which has a rule.
bool goes_by_download(const Tensor& tensor, const Stream& stream) {
  return tensor.stream().context() != stream.context() && !detail::is_recorded(tensor);
}

// `Tensor::to` for many, with every download begun before the first is awaited.
std::vector<Tensor> move_each(std::vector<Tensor> tensors, const std::vector<Stream>& streams) {
  std::vector<Future<HostBytes>> downloads(tensors.size());
  for (std::size_t i = 0; i < tensors.size(); ++i) {
    if (goes_by_download(tensors[i], streams[i])) {
      downloads[i] = detail::start_download(tensors[i]);
    } else {
      tensors[i] = tensors[i].eval().to(streams[i]);
    }
  }
  for (std::size_t i = 0; i < tensors.size(); ++i) {
    if (!downloads[i]) continue;
    tensors[i] = detail::start_upload(std::make_shared<HostBytes>(std::move(downloads[i]).get()),
                                      tensors[i].dtype(), tensors[i].shape(), streams[i]);
  }
  return tensors;
}

bool adds_up_to(const Shape& extents, std::int64_t total) {
  for (const std::int64_t extent : extents) {
    if (extent < 0 || extent > total) return false;
    total -= extent;
  }
  return total == 0;
}

/// Throws unless the parts have one dtype, and one shape apart from `free_axis`.
void require_alike(std::string_view action, const Shards& parts,
                   std::optional<std::size_t> free_axis = {}) {
  const Tensor& first = parts.front();
  for (std::size_t i = 1; i < parts.size(); ++i) {
    Shape shape = parts[i].shape();
    if (free_axis && shape.rank() == first.rank()) {
      shape = graph::with_extent(shape, *free_axis, first.shape()[*free_axis]);
    }
    if (shape == first.shape() && parts[i].dtype() == first.dtype()) continue;
    throw ShapeError(fmt::format("{}: device 0 has {} {}, but device {} has {} {}", action,
                                 to_string(first.dtype()), to_string(first.shape()), i,
                                 to_string(parts[i].dtype()), to_string(parts[i].shape())));
  }
}

Tensor combine_pair(ReduceOp op, const Tensor& a, const Tensor& b) {
  switch (op) {
    case ReduceOp::sum: return a + b;
    case ReduceOp::prod: return a * b;
    case ReduceOp::min: return minimum(a, b);
    case ReduceOp::max: return maximum(a, b);
    case ReduceOp::bitwise_and: return a & b;
    case ReduceOp::bitwise_or: return a | b;
    case ReduceOp::bitwise_xor: break;
  }
  return a ^ b;
}

}  // namespace

DeviceGroup::DeviceGroup(const std::vector<Device>& devices, Origin origin)
    : DeviceGroup(stream_on_each(devices, origin)) {}

DeviceGroup::DeviceGroup(std::vector<Stream> streams) : streams_(std::move(streams)) {
  if (streams_.empty()) throw ArgumentError("create a DeviceGroup: the list is empty");
  if (std::ranges::find(streams_, Stream()) != streams_.end()) {
    throw ArgumentError("create a DeviceGroup: one of the streams is an empty handle");
  }
}

Shards DeviceGroup::scatter(const Tensor& whole, std::int64_t axis) const {
  const std::size_t along = graph::resolve_axis("scatter", axis, whole.shape());
  return scatter(whole, axis, detail::even_extents(whole.shape()[along], size()));
}

Shards DeviceGroup::scatter(const Tensor& whole, std::int64_t axis, const Shape& extents) const {
  const std::size_t along = graph::resolve_axis("scatter", axis, whole.shape());
  if (extents.size() != size() || !adds_up_to(extents, whole.shape()[along])) {
    throw ShapeError(fmt::format(
        "scatter: axis {} of shape {} cannot be split into {} for {} devices; give one extent for "
        "each, adding up to {}",
        axis, to_string(whole.shape()), to_string(extents), size(), whole.shape()[along]));
  }
  return move_each(detail::split_into(whole, along, extents), streams_);
}

Shards DeviceGroup::broadcast(const Tensor& tensor) const {
  std::shared_ptr<const HostBytes> bytes;
  Shards copies;
  for (const Stream& stream : streams_) {
    if (goes_by_download(tensor, stream)) {
      if (!bytes) bytes = std::make_shared<HostBytes>(detail::start_download(tensor).get());
      copies.push_back(detail::start_upload(bytes, tensor.dtype(), tensor.shape(), stream));
    } else {
      copies.push_back(tensor.eval().to(stream));
    }
  }
  return copies;
}

Tensor DeviceGroup::gather(const Shards& parts, std::int64_t axis) const {
  return gather(parts, axis, streams_.front());
}

Tensor DeviceGroup::gather(const Shards& parts, std::int64_t axis, const Stream& stream) const {
  require_shards("gather", parts);
  require_alike("gather", parts, graph::resolve_axis("gather", axis, parts.front().shape()));
  return concatenate(move_each(parts, std::vector(size(), stream)), axis);
}

Shards DeviceGroup::all_reduce(const Shards& parts, ReduceOp op) const {
  require_shards("all_reduce", parts);
  require_alike("all_reduce", parts);
  const DType dtype = parts.front().dtype();
  graph::require_defined("all_reduce", op, dtype);
  const std::vector<Tensor> together = move_each(parts, std::vector(size(), streams_.front()));
  Tensor total = together.front().astype(graph::widen_half(dtype));
  for (std::size_t i = 1; i < size(); ++i) total = combine_pair(op, total, together[i]);
  return broadcast(total.astype(dtype));
}

void DeviceGroup::require_shards(const char* action, const Shards& shards) const {
  if (shards.size() != size()) {
    throw ArgumentError(fmt::format("{}: the group has {} devices, but got {} tensors", action,
                                    size(), shards.size()));
  }
  for (std::size_t i = 0; i < size(); ++i) {
    if (shards[i].stream() == streams_[i]) continue;
    throw ArgumentError(fmt::format(
        "{}: tensor {} is not on the group's stream {}; get them from scatter or broadcast", action,
        i, i));
  }
}

Tensor DeviceGroup::started(const Tensor& tensor) {
  tensor.eval();
  tensor.stream().queue().flush();
  return tensor;
}

void synchronize(const DeviceGroup& group) {
  for (const Stream& stream : group.streams()) stream.queue().flush();
  for (const Stream& stream : group.streams()) synchronize(stream);
}

}  // namespace clade
