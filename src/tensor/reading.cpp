// Every way in which elements leave a tensor. Each throws if the device has found a fault in them.

#include <clade/tensor/tensor.hpp>

#include <fmt/format.h>

#include "graph/promotion.hpp"
#include "graph/scalars.hpp"
#include "tensor/access.hpp"
#include "tensor/conversion.hpp"
#include "tensor/evaluator.hpp"
#include "tensor/recording.hpp"
#include "tensor/storage.hpp"

namespace clade {
namespace {

using detail::DeviceStorage;
using detail::evaluated_storage;
using detail::StreamState;

// Up to here, converting on the host is quicker than a launch, and needs no build.
constexpr std::int64_t max_converted_on_host = 4096;

constexpr std::string_view reading = "read a tensor";

template <class Read>
void read_and_check(const Tensor& tensor, Read read) {
  const DeviceStorage& storage = evaluated_storage(tensor);
  const detail::Verdict verdict = storage.faults().request();
  read(storage.buffer());
  verdict.wait();
}

void download(const Tensor& tensor, std::span<std::byte> bytes) {
  if (const auto* on_host = detail::HostStorage::of(*detail::node_of(tensor.eval())->storage())) {
    on_host->faults().request().wait();
    return on_host->array().write_bytes(bytes);
  }
  read_and_check(tensor, [&](const Buffer<std::byte>& memory) {
    StreamState::of(tensor.stream()).download(memory, bytes);
  });
}

}  // namespace

void Tensor::require_one_element() const {
  if (size() != 1) {
    throw ShapeError(fmt::format("item: shape {} has {} elements, not one; use to_vector",
                                 to_string(shape()), size()));
  }
}

// Appending the chunks of a staged download avoids zeroing the vector first. A large vector gains
// more from a download on several threads.
void Tensor::read_into_vector(DType dtype, detail::VectorSink& sink) const {
  constexpr std::size_t most_appended_bytes = std::size_t{6} << 20U;
  const auto count = static_cast<std::size_t>(size());
  const std::size_t bytes = count * size_of(dtype);
  StreamState& state = StreamState::of(stream_);
  if (state.staging() == nullptr || dtype != this->dtype() || bytes > most_appended_bytes ||
      detail::fits_host(size(), stream_)) {
    // The device can work while the vector is zeroed.
    if (dtype == this->dtype()) eval();
    return read_bytes_into(sink.resize(count), dtype);
  }
  const auto append = [&](std::size_t offset, std::span<const std::byte> chunk) {
    sink.resize(offset / size_of(dtype));
    sink.append(chunk);
  };
  read_and_check(*this, [&](const Buffer<std::byte>& memory) {
    state.submit(
        [&](const Queue& /*queue*/) { state.staging()->download_in_order(memory, bytes, append); });
  });
}

void Tensor::read_bytes_into(std::span<std::byte> bytes, DType dtype) const {
  const auto count = static_cast<std::size_t>(size());
  if (bytes.size() != count * size_of(dtype)) {
    throw ShapeError(
        fmt::format("read_into: shape {} has {} elements, but the range has room for {}",
                    to_string(shape()), count, bytes.size() / size_of(dtype)));
  }
  const DType stored = this->dtype();
  if (stored == dtype) return download(*this, bytes);
  const bool has_doubles =
      graph::part_dtype(dtype) == DType::f64 || graph::part_dtype(stored) == DType::f64;
  if (size() > max_converted_on_host &&
      (!has_doubles || detail::widest_real(stream_) == DType::f64)) {
    return download(detail::convert(reading, *this, dtype), bytes);
  }

  std::vector<std::byte> elements(count * size_of(stored));
  download(*this, elements);
  for (std::size_t i = 0; i < count; ++i) {
    const Scalar element = graph::load_element(&elements[i * size_of(stored)], stored);
    if (!graph::fits(element, dtype)) graph::throw_misfit(reading, element, dtype);
    graph::store_element(element, dtype, &bytes[i * size_of(dtype)]);
  }
}

void Tensor::require_constant() const { detail::refuse_recorded("to_buffer", *this); }

Tensor::Readout Tensor::start_reading(DType dtype) const {
  Readout readout{.memory = {}, .verdict = {}, .owner = {}};
  const Tensor converted = detail::convert(reading, *this, dtype);
  const DeviceStorage& storage = evaluated_storage(converted);
  readout.memory = storage.buffer();
  readout.owner = detail::node_of(converted);
  if (const detail::Verdict verdict = storage.faults().request(); !verdict.is_empty()) {
    readout.verdict = verdict.to_future();
  }
  return readout;
}

// A user's kernel is a reader too, and nothing would pass a fault on to what it writes.
Argument ArgumentTraits<Tensor>::make(const Tensor& tensor) {
  detail::refuse_recorded("launch a kernel on a tensor", tensor);
  {
    StreamState& state = StreamState::of(tensor.stream());
    const auto lock = state.lock();
    detail::Evaluator::of(state).share_if_contiguous(detail::node_of(tensor));
  }
  DeviceStorage& storage = evaluated_storage(tensor);
  storage.faults().request().wait();
  storage.leave_pool();
  return Argument::buffer(storage.buffer(), tensor.dtype(), static_cast<std::size_t>(tensor.size()))
      .immutable()
      .written_on(tensor.stream().queue());
}

}  // namespace clade
