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

struct KernelState final : Object {
  KernelState(std::shared_ptr<Executable> built, Owned<raw::cl_kernel> kernel, Origin made_at);

  [[nodiscard]] const void* identity() const noexcept override { return native.get(); }

  /// Throws if the program was not built for the device.
  [[nodiscard]] KernelLimits limits(const Device& device) const;

  std::shared_ptr<Executable> executable;
  Owned<raw::cl_kernel> native;
  const Signature& signature;
  std::vector<KernelLimits> device_limits;  ///< In the order of the executable's devices.

  /// A native kernel holds one set of arguments, so this is held from setting them to enqueueing.
  std::mutex launching;
  ArgumentSlots slots;
};

inline KernelState& state_of(const Kernel& kernel) { return state_as<KernelState>(kernel); }

}  // namespace clade::detail
