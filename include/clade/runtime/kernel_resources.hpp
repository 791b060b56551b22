#pragma once

#include <clade/program/kernel.hpp>

#include <cstdint>
#include <optional>

namespace clade {

/// The resources that a kernel uses on one device. A value that the driver does not report is
/// empty.
struct KernelResources {
  /// Local memory for each work-group, without `Local` arguments.
  std::uint64_t local_memory_bytes = 0;
  /// Private memory for each work-item.
  std::uint64_t private_memory_bytes = 0;
  /// The registers that each work-item uses.
  std::optional<std::uint64_t> registers{};
  /// The bytes that each work-item spills from registers to memory.
  std::optional<std::uint64_t> spill_bytes{};
};

/// Asks the driver for a kernel's resources. On NVIDIA's driver and on PoCL, that may cost another
/// compilation of the source.
[[nodiscard]] KernelResources kernel_resources(const Kernel& kernel, const Device& device);

}  // namespace clade
