#pragma once

#include <clade/device/properties.hpp>

#include <concepts>
#include <cstdint>
#include <vector>

namespace clade {

using raw::DeviceAffinityDomain;

/// The ways to split a device, for `Device::partition`. Each is a `PartitionProperties`.
struct Partition {
  /// As many sub-devices as fit, each with this many compute units.
  class Equally : public PartitionProperties {
   public:
    template <std::integral Count>
    explicit Equally(Count units) {
      add(DevicePartitionProperty::equally, units);
    }
  };

  /// One sub-device for each count of compute units.
  class ByCounts : public PartitionProperties {
   public:
    template <std::integral... Counts>
    explicit ByCounts(Counts... units) {
      add_list(DevicePartitionProperty::by_counts, {units...});
    }
    template <std::integral Count>
    explicit ByCounts(const std::vector<Count>& units) {
      add_list(DevicePartitionProperty::by_counts, {units.begin(), units.end()});
    }
  };

  /// One sub-device for each NUMA node, or for each cache of a level.
  class ByAffinityDomain : public PartitionProperties {
   public:
    explicit ByAffinityDomain(
        DeviceAffinityDomain domain = DeviceAffinityDomain::next_partitionable) {
      add(DevicePartitionProperty::by_affinity_domain, domain);
    }
  };
};

}  // namespace clade
