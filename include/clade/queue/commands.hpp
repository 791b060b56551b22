#pragma once

#include <clade/queue/buffer_commands.hpp>
#include <clade/queue/launch_commands.hpp>
#include <clade/queue/order_commands.hpp>

namespace clade {

/// Every command, for `Queue` and for what `Queue::after` returns.
///
/// An `_async` form is flushed, owns its host memory unless that is passed through `borrow`, and
/// goes on when its result is dropped.
template <class Target>
class Commands : public BufferCommands<Target>,
                 public LaunchCommands<Target>,
                 public OrderCommands<Target> {
  friend Target;

  Commands() = default;
};

}  // namespace clade
