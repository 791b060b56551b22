#pragma once

#include <clade/raw/generated/handles.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace clade::detail {

/// What a GPU counts as one compute unit.
enum class ComputeUnit : std::uint8_t {
  multiprocessor,  ///< Taken to have 128 lanes.
  simd_cluster,    ///< AMD's, which has 64 lanes or more.
  execution_unit   ///< Intel's, several of which share a work-group.
};

/// What is particular to the log of a driver's compiler.
struct LogFormat {
  /// If the compiler ignores `#line`, the name that it gives to the whole source.
  std::string_view assembled_file_name{};
  /// Tells the lines that it also prints for a faultless program. May be null.
  bool (*is_routine_line)(std::string_view line) = nullptr;
  /// If not empty, this text shows that a build failed only because of `-cl-kernel-arg-info`.
  std::string_view argument_info_failure{};
};

/// How a driver behaves where no query of OpenCL tells. docs/drivers.md lists the faults.
struct DriverFacts {
  // Describing the device.
  /// Who made the hardware, whichever driver runs it: "amd", "intel", "nvidia" or empty. It only
  /// selects the defaults of tunable settings.
  std::string_view vendor{};
  ComputeUnit compute_unit = ComputeUnit::multiprocessor;
  /// It has `sub_group_shuffle` wherever it has sub-groups, though it lists no such extension.
  bool has_unlisted_shuffles = false;
  /// Its kernels work right in the memory that a buffer wraps or maps, even while that is mapped.
  bool works_in_host_memory = false;

  // Planning kernels. `./dev cross-compile` shows where registers spill.
  bool has_many_registers = false;  ///< A work-item may have about 256.
  bool has_few_registers = false;   ///< It has at most 128. With neither, the number is unknown.
  /// Tiles of 64-bit accumulators spill in spite of many registers.
  bool spills_wide_sums = false;
  bool emulates_long_integers = false;
  bool reserves_local_memory = false;  ///< Its compiler takes a few bytes of the reported size.
  /// Its compiler sinks each load to its first use, past any branch.
  bool sinks_loads = false;
  /// Its compiler moves at most four lanes of a vector by one instruction, however narrow they are.
  bool splits_narrow_vectors = false;

  // Building.
  bool compiler_needs_lock = false;
  bool compiles_in_parallel = false;  ///< Builds on several threads do not wait for each other.
  LogFormat log{};
  bool has_amdgpu_binaries = false;    ///< Their metadata tells each kernel's registers and spills.
  bool recompiles_for_binary = false;  ///< Asking for a binary compiles every kernel again.
  bool miscompiles_boolean_vectors = false;
  bool accepts_inline_ptx = false;
  /// Its shuffles are barriers, and a kernel with dozens takes minutes to compile.
  bool emulates_sub_groups = false;

  // Launching.
  bool compiles_for_each_local_size = false;
  /// It launches larger groups than `CL_KERNEL_WORK_GROUP_SIZE`, and refuses those that it cannot.
  bool understates_kernel_groups = false;
  bool overruns_local_memory = false;  ///< It does not refuse a launch that needs too much.
  /// The space for a whole group's private memory, if the driver neither reports what a kernel
  /// needs nor checks it. Its binaries then hold LLVM bitcode. Otherwise 0.
  std::size_t unchecked_stack_bytes = 0;
  bool mishandles_object_typedefs = false;  ///< Those of images and samplers.
  bool runs_commands_inside_flush = false;
  bool spins_while_waiting = false;

  // Cancelling the commands behind a user event that fails.
  /// Until the queue has been finished, new commands may fail too, or overtake older ones. OpenCL
  /// even lets the queue stop for good, so this is assumed of a driver that is not known.
  bool cancelling_upsets_queue = false;
  bool callback_hides_failure = false;  ///< It passes success for a command that failed.
  /// It runs a command that it is cancelling, if the last other event that this waits for ends
  /// then.
  bool races_while_cancelling = false;
  /// The end of those other events writes to the command's event, even if it has been freed.
  bool uses_cancelled_events = false;

  // Releasing.
  bool leaks_in_command_buffers = false;  ///< Kilobytes a launch, at each replay.
  /// Its worker waits for itself, if a command's end is what frees an out-of-order queue.
  bool hangs_freeing_unordered_queues = false;
  bool mishandles_freed_sub_buffers = false;
  bool uses_released_sub_devices = false;  ///< Its threads do, after the last command has ended.
  bool crashes_on_release_at_exit = false;
};

/// The one place in the library that recognises drivers.
[[nodiscard]] DriverFacts read_driver_facts(raw::cl_device_id device);

/// `DriverFacts::log`, by the name of the platform.
[[nodiscard]] LogFormat log_format_of(std::string_view platform_name);

/// The environment variables by which drivers take further build options, or another target.
[[nodiscard]] std::span<const char* const> compiler_variables() noexcept;

}  // namespace clade::detail
