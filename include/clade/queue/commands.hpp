#pragma once

#include <clade/queue/buffer_commands.hpp>
#include <clade/queue/command_buffer.hpp>
#include <clade/queue/image_commands.hpp>
#include <clade/queue/launch_commands.hpp>
#include <clade/queue/map_commands.hpp>
#include <clade/queue/native_commands.hpp>
#include <clade/queue/order_commands.hpp>
#include <clade/queue/rect_commands.hpp>
#include <clade/queue/svm_commands.hpp>

namespace clade {

/// Every command, for `Queue` and for what `Queue::after` returns.
///
/// An `_async` form is flushed, owns its host memory unless that is passed through `borrow`, and
/// goes on when its result is dropped.
template <class Target>
class Commands : public BufferCommands<Target>,
                 public LaunchCommands<Target>,
                 public ImageCommands<Target>,
                 public MapCommands<Target>,
                 public NativeCommands<Target>,
                 public OrderCommands<Target>,
                 public RectCommands<Target>,
                 public ReplayCommands<Target>,
                 public SvmCommands<Target> {
 public:
  // Transfers have the same names for every kind of memory.
  using BufferCommands<Target>::write, ImageCommands<Target>::write, SvmCommands<Target>::write;
  using BufferCommands<Target>::write_async, ImageCommands<Target>::write_async,
      SvmCommands<Target>::write_async;
  using BufferCommands<Target>::read, ImageCommands<Target>::read, SvmCommands<Target>::read;
  using BufferCommands<Target>::read_async, ImageCommands<Target>::read_async,
      SvmCommands<Target>::read_async;
  using BufferCommands<Target>::read_into, ImageCommands<Target>::read_into,
      SvmCommands<Target>::read_into;
  using BufferCommands<Target>::read_into_async, ImageCommands<Target>::read_into_async,
      SvmCommands<Target>::read_into_async;
  using BufferCommands<Target>::fill, ImageCommands<Target>::fill, SvmCommands<Target>::fill;
  using BufferCommands<Target>::fill_async, ImageCommands<Target>::fill_async,
      SvmCommands<Target>::fill_async;
  using BufferCommands<Target>::copy, ImageCommands<Target>::copy, SvmCommands<Target>::copy;
  using BufferCommands<Target>::copy_async, ImageCommands<Target>::copy_async,
      SvmCommands<Target>::copy_async;

 private:
  friend Target;

  Commands() = default;
};

}  // namespace clade
