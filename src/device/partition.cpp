#include <clade/device/device.hpp>

#include "device/device_state.hpp"
#include "device/feature.hpp"
#include "device/keep_for_ever.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace clade {
namespace {

using PartitionEntry = PartitionProperties::Entry;

[[noreturn]] void refuse_counts(const std::string& action, const std::string& reason) {
  throw ArgumentError(fmt::format("{}: {}", action, reason),
                      Status::invalid_device_partition_count);
}

void check_partition_counts(const Device& device, const PartitionEntry& entry,
                            const std::string& action) {
  if (entry.values.empty()) refuse_counts(action, "no counts are given");
  const std::uint32_t available = device.limits().compute_units;
  std::uint64_t total = 0;
  for (const PropertyValue value : entry.values) {
    const auto units = static_cast<std::int64_t>(value.bits());
    if (units <= 0) refuse_counts(action, fmt::format("a sub-device cannot have {} units", units));
    total = std::max(total, total + value.bits());
  }
  if (total > available) {
    refuse_counts(action, fmt::format("{} compute units are asked for, but {} are available", total,
                                      available));
  }
  const std::size_t parts = entry.is_list ? entry.values.size() : available / total;
  if (const auto most = device.info<DeviceInfo::partition_max_sub_devices>(); parts > most) {
    refuse_counts(action,
                  fmt::format("{} sub-devices are asked for, but {} are available", parts, most));
  }
}

void check_affinity_domain(const Device& device, const PartitionEntry& entry,
                           const std::string& action) {
  const auto offered = device.info<DeviceInfo::partition_affinity_domain>();
  if (contains(offered, DeviceAffinityDomain{entry.values.at(0).bits()})) return;
  throw Unsupported(fmt::format("{}: its affinity domains are {}", action, to_string(offered)),
                    Status::invalid_value);
}

void check_partition(const Device& device, const PartitionProperties& partition,
                     const std::string& action) {
  if (partition.entries().size() != 1) {
    throw ArgumentError(action + ": exactly one way to split it must be given");
  }
  detail::require(device, Feature::sub_devices, action);
  const PartitionEntry& entry = partition.entries().front();
  const auto offered = device.info<DeviceInfo::partition_properties>();
  if (std::ranges::count(offered, entry.tag) == 0) {
    std::vector<std::string> names;
    for (const DevicePartitionProperty way : offered) names.push_back(to_string(way));
    throw Unsupported(fmt::format("{}: it offers only {}", action, fmt::join(names, ", ")),
                      Status::invalid_value);
  }
  if (entry.tag == DevicePartitionProperty::by_affinity_domain) {
    check_affinity_domain(device, entry, action);
  } else if (entry.tag == DevicePartitionProperty::equally ||
             entry.tag == DevicePartitionProperty::by_counts) {
    check_partition_counts(device, entry, action);
  }
}

}  // namespace

std::vector<Device> Device::partition(const PartitionProperties& how, Origin origin) const {
  const std::string action = fmt::format("partition \"{}\" by {}", name(), to_string(how));
  check_partition(*this, how, action);
  const std::vector<std::intptr_t> words = how.encode();
  std::uint32_t count = 0;
  raw::check(raw::create_sub_devices(native(), words.data(), 0, nullptr, &count), "{}", action);
  std::vector<raw::cl_device_id> natives(count);
  raw::check(raw::create_sub_devices(native(), words.data(), count, natives.data(), nullptr), "{}",
             action);

  std::vector<detail::Owned<raw::cl_device_id>> owned(natives.begin(), natives.end());
  if (detail::driver_of(*this).uses_released_sub_devices) {
    for (raw::cl_device_id part : natives) detail::keep_for_ever(part);
  }
  std::vector<Device> parts;
  parts.reserve(count);
  for (auto& part : owned) parts.push_back(adopt(part.release(), origin));
  return parts;
}

}  // namespace clade
