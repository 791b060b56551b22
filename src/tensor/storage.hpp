#pragma once

#include "graph/node.hpp"
#include "runtime/stream_state.hpp"

namespace clade::detail {

/// The device memory of an evaluated node, and the faults that would make its content invalid.
class DeviceStorage final : public graph::Storage {
 public:
  /// Room for `bytes`, and the padding, from a stream's pool.
  DeviceStorage(StreamState& stream, std::size_t bytes)
      : Storage(true), block_(stream.pool(), bytes + padding) {}
  /// A user's buffer, which has no padding.
  explicit DeviceStorage(Buffer<std::byte> buffer) : Storage(false), block_(std::move(buffer)) {}
  /// A part of other storage, which leaves the pool for good.
  DeviceStorage(std::shared_ptr<graph::Storage> whole, std::size_t offset, std::size_t bytes)
      : Storage(false),
        block_(of(*whole).buffer().sub_buffer(offset, bytes)),
        faults_(of(*whole).faults()),
        whole_(std::move(whole)) {
    of(*whole_).leave_pool();
  }

  [[nodiscard]] static DeviceStorage& of(graph::Storage& storage) noexcept {
    return static_cast<DeviceStorage&>(storage);
  }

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

}  // namespace clade::detail
