#include <clade/device/device.hpp>

#include "base/text.hpp"
#include "device/device_state.hpp"
#include "device/feature.hpp"
#include "device/parse_version.hpp"
#include "device/width.hpp"

#include <algorithm>
#include <climits>

namespace clade {
namespace {

using detail::ask;

DeviceLimits read_device_limits(raw::cl_device_id device) {
  std::vector<std::size_t> item_sizes = ask<DeviceInfo::max_work_item_sizes>(device);
  item_sizes.resize(3, 1);
  return {
      .compute_units = ask<DeviceInfo::max_compute_units>(device),
      .max_work_group_size = ask<DeviceInfo::max_work_group_size>(device),
      .max_work_item_sizes = {item_sizes[0], item_sizes[1], item_sizes[2]},
      .max_argument_bytes = ask<DeviceInfo::max_parameter_size>(device),
      .local_memory_bytes = ask<DeviceInfo::local_mem_size>(device),
      .global_memory_bytes = ask<DeviceInfo::global_mem_size>(device),
      .max_allocation_bytes = ask<DeviceInfo::max_mem_alloc_size>(device),
      .sub_buffer_alignment_bytes =
          std::max(1U, ask<DeviceInfo::mem_base_addr_align>(device) / CHAR_BIT),
  };
}

}  // namespace

detail::DeviceState::DeviceState(raw::cl_device_id device, Owned<raw::cl_device_id> counted,
                                 Origin made_at)
    : Object(ObjectKind::device, made_at),
      native(device),
      reference(std::move(counted)),
      platform(ask<DeviceInfo::platform>(device)),
      name(ask<DeviceInfo::name>(device)),
      type(ask<DeviceInfo::type>(device)),
      version(parse_version(ask<DeviceInfo::version>(device))),
      sorted_extensions(sorted_list(ask<DeviceInfo::extensions>(device), ' ')),
      limits(read_device_limits(device)),
      driver(read_driver_facts(device)),
      width(read_width(*this)) {
  if (driver.crashes_on_release_at_exit) stop_releases_at_exit();
}

std::vector<raw::cl_device_id> detail::natives_of(std::span<const Device> devices) {
  std::vector<raw::cl_device_id> natives;
  natives.reserve(devices.size());
  for (const Device& device : devices) natives.push_back(device.native());
  return natives;
}

Device Device::retain(raw::cl_device_id device, Origin origin) {
  return adopt(detail::retained(device), origin);
}

Device Device::adopt(raw::cl_device_id device, Origin origin) {
  return detail::make_handle<Device, detail::DeviceState>(device, detail::adopted(device), origin);
}

raw::cl_device_id Device::native() const { return detail::state_of(*this).native; }

std::string Device::name() const { return detail::state_of(*this).name; }

Platform Device::platform() const { return detail::state_of(*this).platform; }

Version Device::version() const { return detail::state_of(*this).version; }

bool Device::is_gpu() const { return contains(detail::state_of(*this).type, DeviceType::gpu); }

bool Device::is_cpu() const { return contains(detail::state_of(*this).type, DeviceType::cpu); }

DeviceLimits Device::limits() const { return detail::state_of(*this).limits; }

bool Device::supports(std::string_view extension) const {
  return std::ranges::binary_search(detail::state_of(*this).sorted_extensions, extension);
}

std::optional<Version> Device::extension_version(std::string_view extension) const {
  if (version() < Version{3, 0} && !supports("cl_khr_extended_versioning")) return std::nullopt;
  for (const NamedVersion& each : info<DeviceInfo::extensions_with_version>()) {
    if (each.name == extension) return each.version;
  }
  return std::nullopt;
}

Device Device::parent() const { return info<DeviceInfo::parent_device>(); }

ClockReading Device::read_clocks() const {
  detail::require(*this, Feature::timers, "read the clocks");
  ClockReading now;
  raw::check(raw::get_device_and_host_timer(native(), &now.device_ns, &now.host_ns),
             "read the clocks");
  return now;
}

std::uint64_t Device::read_host_clock_ns() const {
  detail::require(*this, Feature::timers, "read the host clock");
  std::uint64_t now = 0;
  raw::check(raw::get_host_timer(native(), &now), "read the host clock");
  return now;
}

}  // namespace clade
