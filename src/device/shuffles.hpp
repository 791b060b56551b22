#pragma once

#include <clade/device/device.hpp>

// What kernels may use beyond OpenCL C 1.2 to move values between work-items.
namespace clade::detail {

/// The compute capability, such as 90, of a device whose kernels may have NVIDIA's inline PTX; else
/// 0. `CLADE_PTX=0` makes it 0.
[[nodiscard]] int ptx_architecture(const Device& device);

/// Whether the work-items of a sub-group can shuffle values without PTX, and quickly.
[[nodiscard]] bool shuffles_in_sub_groups(const Device& device);

}  // namespace clade::detail
