#pragma once

#include <clade/program/argument.hpp>
#include <clade/program/kernel.hpp>
#include <clade/program/object_arguments.hpp>
#include <clade/queue/grid.hpp>
#include <clade/queue/submission.hpp>

#include <array>
#include <span>

namespace clade {

namespace detail {

Event launch(const Submission& submission, const Kernel& kernel, const Grid& grid,
             std::span<const Argument> arguments);

}  // namespace detail

/// Kernel launches. The arguments are checked against the kernel's signature, and scalars are
/// converted to its types where their values fit; a mismatch throws `ArgumentError`.
template <class Target>
class LaunchCommands {
 public:
  /// Enqueues the kernel and returns. It makes no event and does not flush.
  template <KernelArgument... Arguments>
  void launch(const Kernel& kernel, const Grid& grid, const Arguments&... arguments) const {
    launch(kernel, grid, std::array<Argument, sizeof...(Arguments)>{Argument(arguments)...});
  }

  /// The same with a list made at run time.
  void launch(const Kernel& kernel, const Grid& grid, std::span<const Argument> arguments) const {
    detail::launch(detail::SubmissionAccess::of(*this, detail::Until::enqueued), kernel, grid,
                   arguments);
  }

  /// Enqueues the kernel, flushes, and gives its event.
  template <KernelArgument... Arguments>
  Event launch_async(detail::Located<Kernel> kernel, const Grid& grid,
                     const Arguments&... arguments) const {
    return launch_async(kernel, grid,
                        std::array<Argument, sizeof...(Arguments)>{Argument(arguments)...});
  }

  Event launch_async(detail::Located<Kernel> kernel, const Grid& grid,
                     std::span<const Argument> arguments) const {
    return detail::launch(
        detail::SubmissionAccess::of(*this, detail::Until::flushed, kernel.origin), kernel.value,
        grid, arguments);
  }

 private:
  friend Target;
  friend Commands<Target>;

  LaunchCommands() = default;
};

}  // namespace clade
