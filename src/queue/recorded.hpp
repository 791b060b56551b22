#pragma once

#include <clade/queue/grid.hpp>

#include "queue/launch_plan.hpp"
#include "queue/transfer.hpp"

#include <cstddef>
#include <memory>
#include <variant>
#include <vector>

// The commands of a command buffer, checked and in the driver's terms.
namespace clade::detail {

struct RecordedLaunch {
  /// A kernel object of its own, whose arguments stay set.
  std::shared_ptr<KernelState> kernel;
  Grid grid;
  GroupSize group;  ///< Zeros where the driver chooses.
};

struct RecordedFill {
  ByteRange to;
  std::vector<std::byte> pattern;
};

struct RecordedCopy {
  ByteRange from;
  ByteRange to;
};

using Recorded = std::variant<RecordedLaunch, RecordedFill, RecordedCopy>;

}  // namespace clade::detail
