#pragma once

#include <clade/raw/generated/extension_functions.hpp>

#include "queue/recorded.hpp"

#include <memory>
#include <span>

namespace clade::detail {

/// One reference to a command buffer of `cl_khr_command_buffer`.
class NativeCommandBuffer {
 public:
  NativeCommandBuffer(const Device& device, raw::cl_command_buffer_khr owned);
  NativeCommandBuffer(const NativeCommandBuffer&) = delete;
  NativeCommandBuffer& operator=(const NativeCommandBuffer&) = delete;
  ~NativeCommandBuffer();

  /// The commands, recorded and finalized; null where the driver cannot replay them on this queue.
  [[nodiscard]] static std::unique_ptr<NativeCommandBuffer> record(
      const QueueState& queue, std::span<const Recorded> commands);

  [[nodiscard]] raw::cl_command_buffer_khr get() const noexcept { return native_; }

  [[nodiscard]] Status enqueue(const EnqueueSlots& slots) const;

 private:
  raw::Extensions functions_;
  raw::cl_command_buffer_khr native_;
};

}  // namespace clade::detail
