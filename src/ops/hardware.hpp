#pragma once

#include <clade/device/device.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "compiler/target.hpp"
#include "device/driver_facts.hpp"
#include "runtime/tuning/tuning_table.hpp"

namespace clade::ops {

using detail::Setting;

/// Groups of NVIDIA's instructions, which `ptx.cl` and `matrix_ptx.cl` wrap in functions.
enum class Ptx : std::uint8_t {
  warp,        ///< Shuffles and votes.
  look_back,   ///< Words that one work-group waits for while another, started earlier, writes them.
  mma,         ///< Tensor cores by `mma.sync`, fed by `cp.async`.
  warp_group,  ///< Tensor cores by `wgmma`.
};

/// A driver that passes the probe of `Ptx::mma` allows this much local memory, though it reports 48
/// KiB. With `Ptx::warp_group`, a program that is built for sm_90a may have the second amount.
inline constexpr std::int64_t extended_local_bytes = 97 << 10;
inline constexpr std::int64_t sm_90a_local_bytes = 200 << 10;

/// All that the choice of a routine depends on, besides the problem.
struct Hardware {
  compiler::Target target;
  /// The scopes of tuning defaults, in the order of their precedence: "NVIDIA H200", "sm_90",
  /// "nvidia". Any other choice asks `target` or `driver` for a behaviour.
  std::string device;
  std::string architecture;
  std::string vendor;
  detail::DriverFacts driver;
  /// Whether its compiler takes `-cl-nv-maxrregcount`.
  bool limits_registers = false;
  /// What `clade tune` found on this device.
  detail::TunedSettings tuned;
  /// The kernel that `tune` is trying, which must be taken even where another looks faster.
  std::string_view on_trial;
  /// The source of `ptx.cl` and of `matrix_ptx.cl`. Tests put an emulation here.
  std::string_view ptx_source;
  std::string_view matrix_ptx_source;
  /// Finds out whether instructions work.
  std::function<bool(const Hardware&, Ptx)> probe;
  /// What has been found out, or what a test has decided.
  mutable std::map<Ptx, bool> probed;

  /// Probes on first use.
  [[nodiscard]] bool has(Ptx instructions) const;
  [[nodiscard]] bool is_cpu() const noexcept { return target.family == compiler::Family::cpu; }
  /// The size of a group for kernels in which a CPU's group is one work-item.
  [[nodiscard]] std::int64_t group_or_one(std::int64_t wanted) const noexcept {
    return is_cpu() ? 1 : target.fitting_group(wanted);
  }
  /// Whether a kernel may declare `extended_local_bytes`. It probes on first use.
  [[nodiscard]] bool has_extended_local_memory() const { return has(Ptx::mma); }
};

/// Describes a device, and leaves `probe` empty: it then has no PTX.
[[nodiscard]] Hardware hardware_of(const Device& device);

}  // namespace clade::ops
