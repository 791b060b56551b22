#pragma once

#include <clade/program/kernel.hpp>

#include "device/driver_facts.hpp"
#include "device/object.hpp"
#include "device/owned.hpp"
#include "program/argument_slots.hpp"
#include "program/checked_launch.hpp"
#include "program/executable.hpp"
#include "program/grid_history.hpp"

#include <memory>
#include <mutex>
#include <vector>

namespace clade::detail {

/// A device that a kernel was built for, with all that a launch needs to know of the two.
struct KernelTarget {
  raw::cl_device_id device;
  DeviceLimits device_limits;
  std::uint32_t device_width;
  KernelLimits limits;
  DriverFacts driver;
};

struct KernelState final : Object {
  KernelState(std::shared_ptr<Executable> built, Owned<raw::cl_kernel> kernel, Origin made_at);
  ~KernelState() override;

  [[nodiscard]] const void* identity() const noexcept override { return native.get(); }

  /// Throws if the program was not built for the device.
  [[nodiscard]] const KernelTarget& target(const Device& device) const;

  /// Fills in what the signature's typedefs and structs are. The caller holds `launching`.
  void resolve_types();

  /// Switches to a new native kernel, with no arguments set. The caller holds `launching`.
  void renew_slots();

  /// See `Kernel::set_indirect_svm`. The caller holds `launching`.
  void set_indirect_svm(std::vector<AnySvm> blocks);

  std::shared_ptr<Executable> executable;
  Owned<raw::cl_kernel> native;
  /// Its name never changes. Its parameters are guarded by `launching`.
  Signature signature;
  bool types_were_probed = false;
  std::vector<KernelTarget> targets;
  /// Private memory for each work-item, where the driver has `unchecked_stack_bytes`. It starts at
  /// 0, then becomes an upper bound, and is measured if that bound is too large. Guarded by
  /// `launching`.
  double private_bytes = 0;
  bool is_private_measured = false;

  /// A native kernel holds one set of arguments, so this is held from setting them to enqueueing.
  std::mutex launching;
  /// Launched instead of `native` after `renew_slots`.
  Owned<raw::cl_kernel> renewed;
  ArgumentSlots slots;
  std::vector<AnySvm> indirect_svm;
  CheckedLaunch last_launch;
  GridHistory grids;
};

inline KernelState& state_of(const Kernel& kernel) { return state_as<KernelState>(kernel); }

}  // namespace clade::detail
