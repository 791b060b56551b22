#pragma once

#include <clade/program/kernel.hpp>

#include <cstdint>
#include <optional>

namespace clade {

/// What the compiler has given a kernel on one device. What the driver does not tell is empty.
struct KernelResources {
  /// For each group, without `Local` arguments.
  std::uint64_t local_memory_bytes = 0;
  /// These three are for each work-item.
  std::uint64_t private_memory_bytes = 0;
  std::optional<std::uint64_t> registers{};
  /// Of the values that did not fit in registers.
  std::optional<std::uint64_t> spill_bytes{};
};

/// NVIDIA's driver and PoCL tell some of this only to a further compilation of the source.
[[nodiscard]] KernelResources kernel_resources(const Kernel& kernel, const Device& device);

}  // namespace clade
