#pragma once

#include <clade/device/handle.hpp>
#include <clade/device/info.hpp>
#include <clade/device/platform.hpp>
#include <clade/raw/version.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace clade {

/// The limits that launches and allocations are held against.
struct DeviceLimits {
  std::uint32_t compute_units = 0;
  std::size_t max_work_group_size = 0;
  std::array<std::size_t, 3> max_work_item_sizes{};
  std::size_t max_argument_bytes = 0;
  std::uint64_t local_memory_bytes = 0;
  std::uint64_t global_memory_bytes = 0;
  std::uint64_t max_allocation_bytes = 0;
  std::size_t sub_buffer_alignment_bytes = 0;
};

/// A GPU, a CPU or an accelerator. Everything but `info` is read once, and costs nothing to ask.
class Device : public Handle<ObjectKind::device> {
 public:
  Device() = default;

  [[nodiscard]] static Device retain(raw::cl_device_id device, Origin origin = Origin::current());
  [[nodiscard]] static Device adopt(raw::cl_device_id device, Origin origin = Origin::current());
  [[nodiscard]] raw::cl_device_id native() const;

  [[nodiscard]] std::string name() const;
  [[nodiscard]] Platform platform() const;
  [[nodiscard]] Version version() const;
  [[nodiscard]] bool is_gpu() const;
  [[nodiscard]] bool is_cpu() const;
  [[nodiscard]] DeviceLimits limits() const;

  /// Whether the device lists an extension, such as "cl_khr_fp64".
  [[nodiscard]] bool supports(std::string_view extension) const;

  /// Asks the driver: `device.info<DeviceInfo::max_compute_units>()`.
  template <DeviceInfo Query>
  [[nodiscard]] InfoType<Query> info() const {
    return detail::decode_info<Query>(info_bytes(Query));
  }

 private:
  [[nodiscard]] detail::InfoBytes info_bytes(DeviceInfo query) const;
};

}  // namespace clade
