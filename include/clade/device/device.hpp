#pragma once

#include <clade/device/feature.hpp>
#include <clade/device/handle.hpp>
#include <clade/device/info.hpp>
#include <clade/device/partition.hpp>
#include <clade/device/platform.hpp>
#include <clade/raw/version.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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

/// One moment on two clocks, in nanoseconds. The device's is the clock of `EventTimes`.
struct ClockReading {
  std::uint64_t device_ns = 0;
  std::uint64_t host_ns = 0;
};

/// A GPU, a CPU or an accelerator. Its name, version, limits and what it supports are read once,
/// and cost nothing to ask.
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
  /// Whether it has a feature, such as `Feature::images`.
  [[nodiscard]] bool supports(Feature feature) const;
  /// The revision of an extension, if the device has it and reports revisions.
  [[nodiscard]] std::optional<Version> extension_version(std::string_view extension) const;

  /// Splits it into sub-devices: `device.partition(Partition::Equally{2})`.
  [[nodiscard]] std::vector<Device> partition(const PartitionProperties& how,
                                              Origin origin = Origin::current()) const;
  /// The device that this one was split from; empty for a whole device.
  /// `DeviceInfo::partition_type` tells how.
  [[nodiscard]] Device parent() const;

  /// Reads the device's clock and the driver's host clock together. Needs `Feature::timers`.
  [[nodiscard]] ClockReading read_clocks() const;
  /// Reads that host clock alone, which is quicker.
  [[nodiscard]] std::uint64_t read_host_clock_ns() const;

  /// Asks the driver: `device.info<DeviceInfo::max_compute_units>()`.
  template <DeviceInfo Query>
  [[nodiscard]] InfoType<Query> info() const {
    return detail::ask<Query>(native());
  }
};

}  // namespace clade
