#pragma once

#include <clade/tensor/tensor.hpp>

#include "graph/node.hpp"
#include "interpreter/array.hpp"
#include "runtime/stream_state.hpp"

namespace clade::detail {

/// The device memory of an evaluated node, and the faults that would make its content invalid.
class DeviceStorage final : public graph::Storage {
 public:
  /// Takes `bytes`, and the padding, from a stream's pool.
  DeviceStorage(StreamState& stream, std::size_t bytes)
      : Storage(Kind::padded), block_(stream.pool(), bytes + padding) {}
  /// A user's buffer, which has no padding.
  explicit DeviceStorage(Buffer<std::byte> buffer, Kind kind = Kind::unpadded)
      : Storage(kind), block_(std::move(buffer)) {}
  /// A part of other storage, which never returns to the pool.
  DeviceStorage(std::shared_ptr<graph::Storage> whole, std::size_t offset, std::size_t bytes)
      : Storage(whole->is_borrowed() ? Kind::borrowed : Kind::unpadded),
        block_(of(*whole).buffer().sub_buffer(offset, bytes)),
        faults_(of(*whole).faults()),
        whole_(std::move(whole)) {
    of(*whole_).leave_pool();
  }

  /// Storage on the host must have been uploaded.
  [[nodiscard]] static DeviceStorage& of(graph::Storage& storage) noexcept;

  [[nodiscard]] const Buffer<std::byte>& buffer() const noexcept { return block_.buffer(); }
  void leave_pool() noexcept { block_.leave_pool(); }
  [[nodiscard]] bool is_reusable() const noexcept override { return block_.is_reusable(); }

  /// Whatever takes elements out of the buffer must ask for their verdict, or pass them on.
  [[nodiscard]] const Faults& faults() const noexcept { return faults_; }
  /// Only before a node has the storage.
  void set_faults(Faults faults) noexcept { faults_ = std::move(faults); }

 private:
  Block block_;
  Faults faults_;
  std::shared_ptr<graph::Storage> whole_;
};

/// The elements of a tiny node, which reach the device only if a kernel needs them.
class HostStorage final : public graph::Storage {
 public:
  explicit HostStorage(interpreter::Array array, Faults faults = {})
      : Storage(Kind::on_host), array_(std::move(array)), faults_(std::move(faults)) {}

  /// Null for any other storage.
  [[nodiscard]] static HostStorage* of(graph::Storage& storage) noexcept {
    return storage.is_on_host() ? static_cast<HostStorage*>(&storage) : nullptr;
  }

  [[nodiscard]] const interpreter::Array& array() const noexcept { return array_; }
  [[nodiscard]] const Faults& faults() const noexcept { return faults_; }
  [[nodiscard]] bool is_reusable() const noexcept override { return false; }

  /// Makes the copy on the device, unless it exists. The caller holds the stream's lock.
  void upload(StreamState& stream) {
    if (copy_) return;
    std::vector<std::byte> bytes(array_.byte_count());
    array_.write_bytes(bytes);
    auto copy = std::make_unique<DeviceStorage>(stream, bytes.size());
    Faults all = faults_;
    all.add(stream.upload(bytes, copy->buffer()));
    copy->set_faults(std::move(all));
    copy_ = std::move(copy);
  }

 private:
  friend class DeviceStorage;

  interpreter::Array array_;
  Faults faults_;
  std::unique_ptr<DeviceStorage> copy_;
};

inline DeviceStorage& DeviceStorage::of(graph::Storage& storage) noexcept {
  HostStorage* const on_host = HostStorage::of(storage);
  return on_host != nullptr ? *on_host->copy_ : static_cast<DeviceStorage&>(storage);
}

/// Evaluates a tensor. Once a node has its storage that never changes, so it needs no lock.
[[nodiscard]] DeviceStorage& evaluated_storage(const Tensor& tensor);

/// Whether a number of elements is within `StreamLimits::host_elements`.
[[nodiscard]] bool fits_host(std::int64_t elements, const Stream& stream);
/// Evaluates a tensor if the host can do so by itself, and else gives null.
[[nodiscard]] const HostStorage* evaluated_on_host(const Tensor& tensor);

}  // namespace clade::detail
