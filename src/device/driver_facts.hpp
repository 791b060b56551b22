#pragma once

#include <clade/raw/generated/handles.hpp>

namespace clade::detail {

/// How a driver behaves where no query of OpenCL tells. docs/runtimes.md lists the faults.
struct DriverFacts {
  // Building.
  bool compiler_needs_lock = false;
  bool log_counts_assembled_lines = false;  ///< It ignores `#line`.
  bool recompiles_for_binary = false;       ///< Asking for a binary compiles every kernel again.
  bool miscompiles_boolean_vectors = false;
  bool accepts_inline_ptx = false;

  // Launching.
  bool compiles_for_each_local_size = false;
  bool overruns_local_memory = false;       ///< It does not refuse a launch that needs too much.
  bool mishandles_object_typedefs = false;  ///< Those of images and samplers.
  bool runs_commands_inside_flush = false;
  bool spins_while_waiting = false;
  bool cancels_late = false;  ///< For a while after a user event fails, so do new commands.

  // Releasing.
  bool leaks_in_command_buffers = false;  ///< Kilobytes a launch, at each replay.
  bool uses_released_sub_devices = false;
  bool crashes_on_release_at_exit = false;
};

/// The one place in the library that recognises drivers.
[[nodiscard]] DriverFacts read_driver_facts(raw::cl_device_id device);

}  // namespace clade::detail
