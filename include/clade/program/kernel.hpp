#pragma once

#include <clade/device/context.hpp>
#include <clade/device/handle.hpp>
#include <clade/program/signature.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

namespace clade {

/// What one kernel allows on one device.
struct KernelLimits {
  /// The most work-items in a group, which may be fewer than the device allows.
  std::size_t max_work_group_size = 0;
  std::size_t preferred_work_group_multiple = 0;
  /// From `reqd_work_group_size`; zeros without that attribute.
  std::array<std::size_t, 3> required_work_group_size{};
  /// What the kernel itself declares, without `Local` arguments.
  std::uint64_t local_memory_bytes = 0;
};

/// A function of a built program. Any number of threads may launch one kernel.
class Kernel : public Handle<ObjectKind::kernel> {
 public:
  Kernel() = default;

  [[nodiscard]] static Kernel retain(raw::cl_kernel kernel, Origin origin = Origin::current());
  [[nodiscard]] static Kernel adopt(raw::cl_kernel kernel, Origin origin = Origin::current());
  [[nodiscard]] raw::cl_kernel native() const;

  [[nodiscard]] std::string name() const;
  /// Resolves typedefs and structs, which costs a compilation until the disk cache has the answer.
  [[nodiscard]] Signature signature() const;
  [[nodiscard]] Context context() const;

  /// Throws if the program was not built for `device`.
  [[nodiscard]] KernelLimits limits(const Device& device) const;
};

}  // namespace clade
