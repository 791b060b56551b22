#include "shared_memory.hpp"

#include "base/fork.hpp"
#include "device/device_state.hpp"
#include "graph/tape.hpp"
#include "runtime/blocking.hpp"
#include "tensor/access.hpp"
#include "tensor/recording.hpp"
#include "tensor/sharing.hpp"
#include "tensor/storage.hpp"

namespace clade::python {

bool works_in_host_memory(const Stream& stream) {
  return detail::driver_of(stream.device()).works_in_host_memory;
}

void wait_if_in_host_memory(const Stream& stream) {
  if (works_in_host_memory(stream)) synchronize(stream);
}

Tensor detach_from_shared(Tensor tensor) {
  if (!detail::node_of(tensor)->borrows()) return tensor;
  tensor = detail::without_borrowing(tensor);
  wait_if_in_host_memory(tensor.stream());
  return tensor;
}

SharedMemory::SharedMemory(Stream stream, Buffer<std::byte> buffer, DType dtype, Shape shape,
                           std::int64_t first, std::shared_ptr<void> owner)
    : stream_(std::move(stream)),
      owner_(std::move(owner)),
      buffer_(std::move(buffer)),
      dtype_(dtype),
      shape_(std::move(shape)),
      first_(first) {}

SharedMemory::SharedMemory(const Tensor& exclusive, Buffer<std::byte> buffer)
    : stream_(exclusive.stream()),
      lender_(exclusive),
      buffer_(std::move(buffer)),
      dtype_(exclusive.dtype()),
      shape_(exclusive.shape()) {}

// After an interrupted wait, a kernel may still be using the owner's memory.
SharedMemory::~SharedMemory() {
  if (!owner_ || detail::is_forked_child()) return;
  const detail::Blocking blocking;
  try {
    stream_.queue().finish();
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): then nothing runs any more.
  }
}

Tensor SharedMemory::read() const {
  Tensor values = detail::borrow(buffer_, dtype_, stream_)
                      .slice(0, first_, first_ + shape_.element_count())
                      .reshape(shape_);
  // A backward pass would read it again.
  return graph::DerivativeScope::current() == 0 ? values : detach_from_shared(std::move(values));
}

void SharedMemory::write(const Tensor& values) const {
  detail::refuse_recorded("write to shared memory", values);
  const Tensor own = detail::without_borrowing(values);
  stream_.queue().copy_async(detail::valid_buffer(own), buffer_, 0, first_byte(),
                             own.size() * size_of(dtype_));
  wait_if_in_host_memory(stream_);
}

std::byte* SharedMemory::address() {
  if (mapping_.data() == nullptr) mapping_ = stream_.queue().map_async(buffer_).get();
  return mapping_.data() + first_byte();
}

void SharedMemory::lend_permanently() {
  is_lent_permanently_ = true;
  if (lender_.has_value()) detail::evaluated_storage(lender_).leave_pool();
}

}  // namespace clade::python
