#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "compiler/arithmetic.hpp"

namespace clade::compiler {

/// The two styles of generated kernel. Either runs correctly on any device.
enum class Family : std::uint8_t {
  gpu,  ///< Many work-items with a few coalesced vectors each, which cooperate on a row.
  cpu,  ///< Few work-items, each looping over a contiguous chunk, with no barriers.
};

/// The argument bytes that a library operation's kernel takes for itself, beside its epilogue's.
inline constexpr std::size_t library_argument_bytes = 704;
/// Of those, what each of its two fused loads may take.
inline constexpr std::size_t prologue_argument_bytes = 160;

/// All that the compiler knows about a device. The defaults are what OpenCL 1.2 guarantees, or
/// what is common where it guarantees nothing useful.
struct Target {
  Family family = Family::gpu;
  /// What `width_of` gives: a CPU's cores, or a GPU's size in NVIDIA's multiprocessors.
  std::int64_t device_width = 16;
  std::int64_t max_group_size = 256;
  std::size_t local_bytes = 32768;
  std::size_t argument_bytes = 1024;
  /// Where a sub-buffer may start.
  std::size_t alignment_bytes = 128;
  /// The last-level cache. The CPU family writes larger outputs past it.
  std::size_t cache_bytes = INT64_MAX;
  /// The instructions that each unit of the device's width could run in the time of a launch.
  std::int64_t launch_work = 1 << 19;
  /// A map takes over no smaller input, since that would build a second program and save little.
  std::size_t least_reused_bytes = 1 << 20;
  /// The floats in a vector register, for the CPU family: 4, 8 or 16.
  int vector_width = 8;
  /// Whether kernels may hold inline PTX, such as warp shuffles.
  bool inline_ptx = false;
  /// The compute capability of such a device, as in sm_90; else 0.
  int sm = 0;
  /// Habits of the driver's compiler, which inline PTX works around; see device/driver_facts.hpp.
  bool sinks_loads = false;
  bool splits_narrow_vectors = false;
  /// The major version of the newest OpenCL C that it compiles.
  int language = 1;
  /// Whether the work-items of a sub-group can shuffle values.
  bool sub_group_shuffles = false;
  /// Whether adding a float atomically is an instruction, rather than a loop.
  bool float_atomics = false;
  /// Whether a fence can make one group's writes visible to another in the same launch.
  bool fences_device = false;
  /// Whether the quotient of two floats is correctly rounded.
  bool rounds_quotients = false;
  /// Without them, kernels can still move, compare and convert f64; see `doubles_as_bits.hpp`.
  bool has_doubles = true;

  /// The largest power of two, up to `wanted`, that a group may have.
  [[nodiscard]] std::int64_t fitting_group(std::int64_t wanted) const noexcept {
    return floor_pow2(std::min(wanted, max_group_size));
  }

  /// How many neighbours in a row a product's kernel hands to its epilogue at once.
  [[nodiscard]] int product_width() const noexcept {
    return family == Family::cpu ? vector_width : 4;
  }
};

}  // namespace clade::compiler
