#pragma once

#include <clade/program/kernel.hpp>

#include "device/object.hpp"
#include "device/owned.hpp"
#include "program/argument_slots.hpp"
#include "program/executable.hpp"

#include <memory>
#include <mutex>
#include <vector>

namespace clade::detail {

/// A device that a kernel was built for, with all that a launch needs to know of the two.
struct KernelTarget {
  raw::cl_device_id device;
  DeviceLimits device_limits;
  KernelLimits limits;
  /// PoCL compiles a kernel again for each local size, and does not check local memory.
  bool is_pocl;
};

struct KernelState final : Object {
  KernelState(std::shared_ptr<Executable> built, Owned<raw::cl_kernel> kernel, Origin made_at);

  [[nodiscard]] const void* identity() const noexcept override { return native.get(); }

  /// Throws if the program was not built for the device.
  [[nodiscard]] const KernelTarget& target(const Device& device) const;

  std::shared_ptr<Executable> executable;
  Owned<raw::cl_kernel> native;
  const Signature& signature;
  std::vector<KernelTarget> targets;

  /// A native kernel holds one set of arguments, so this is held from setting them to enqueueing.
  std::mutex launching;
  ArgumentSlots slots;
};

inline KernelState& state_of(const Kernel& kernel) { return state_as<KernelState>(kernel); }

}  // namespace clade::detail
