#pragma once

#include <clade/device/handle.hpp>
#include <clade/memory/buffer.hpp>
#include <clade/program/argument.hpp>
#include <clade/program/kernel.hpp>
#include <clade/queue/grid.hpp>
#include <clade/queue/upload.hpp>

#include <array>
#include <cstddef>
#include <span>

namespace clade {

class Queue;

/// Commands that are checked and recorded once, to be enqueued many times with `Queue::replay`.
/// They run in the order of recording, and keep what they use alive. The first replay ends the
/// recording.
///
/// A device with `Feature::command_buffers` gets them as one command, unless its driver is known to
/// leak memory then. Any other gets them one by one.
class CommandBuffer : public Handle<ObjectKind::command_buffer> {
 public:
  CommandBuffer() = default;

  /// An empty recording for this queue. Others on the same device and context can replay it too.
  explicit CommandBuffer(const Queue& queue, Origin origin = Origin::current());

  /// These take a finalized command buffer, which only its own queue can replay.
  [[nodiscard]] static CommandBuffer retain(const Queue& queue, raw::cl_command_buffer_khr commands,
                                            Origin origin = Origin::current());
  [[nodiscard]] static CommandBuffer adopt(const Queue& queue, raw::cl_command_buffer_khr commands,
                                           Origin origin = Origin::current());
  /// Ends the recording. Null if the driver cannot hold it.
  [[nodiscard]] raw::cl_command_buffer_khr native() const;

  /// Records a launch with the values that its arguments have now.
  template <KernelArgument... Arguments>
  void launch(const Kernel& kernel, const Grid& grid, const Arguments&... arguments) const {
    launch(kernel, grid, std::array<Argument, sizeof...(Arguments)>{Argument(arguments)...});
  }
  void launch(const Kernel& kernel, const Grid& grid, std::span<const Argument> arguments) const;

  /// Records a fill or a copy, as `Commands` has them.
  template <class T>
  void fill(const Buffer<T>& to, const detail::FillValue<T>& value) const {
    fill(to, value, 0, to.size());
  }
  template <class T>
  void fill(const Buffer<T>& to, const detail::FillValue<T>& value, std::size_t first,
            std::size_t count) const {
    record_fill({to, first, count}, &value);
  }
  template <class T>
  void copy(const Buffer<T>& from, const Buffer<T>& to) const {
    copy(from, to, 0, 0, from.size());
  }
  template <class T>
  void copy(const Buffer<T>& from, const Buffer<T>& to, std::size_t from_first,
            std::size_t to_first, std::size_t count) const {
    record_copy({from, from_first, count}, {to, to_first, count});
  }

 private:
  void record_fill(const detail::BufferRange& to, const void* element) const;
  void record_copy(const detail::BufferRange& from, const detail::BufferRange& to) const;
};

}  // namespace clade
