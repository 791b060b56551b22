#pragma once

#include "graph/node.hpp"
#include "runtime/stream_state.hpp"

namespace clade::detail {

/// The device memory of an evaluated node.
class DeviceStorage final : public graph::Storage {
 public:
  /// Room for `bytes`, and the padding, from a stream's pool.
  DeviceStorage(StreamState& stream, std::size_t bytes)
      : Storage(true), block_(stream.pool(), bytes + padding) {}
  /// A user's buffer, which has no padding.
  explicit DeviceStorage(Buffer<std::byte> buffer) : Storage(false), block_(std::move(buffer)) {}

  [[nodiscard]] static DeviceStorage& of(graph::Storage& storage) noexcept {
    return static_cast<DeviceStorage&>(storage);
  }

  [[nodiscard]] const Buffer<std::byte>& buffer() const noexcept { return block_.buffer(); }
  void leave_pool() noexcept { block_.leave_pool(); }

 private:
  Block block_;
};

}  // namespace clade::detail
