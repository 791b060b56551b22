#pragma once

#include <clade/device/device.hpp>

#include <string_view>
#include <vector>

namespace clade {

/// The devices of every platform; empty when there is no driver.
[[nodiscard]] std::vector<Device> devices(Origin origin = Origin::current());

/// The device that the variable CLADE_DEVICE names, as for `find_device`. Without it, the best GPU,
/// else the best accelerator, else the best CPU. Throws `Unsupported` if there is no device.
[[nodiscard]] Device default_device(Origin origin = Origin::current());

/// The best device that matches: "gpu", "cpu", "accelerator", "PLATFORM:DEVICE" by position from 0,
/// or part of a device's or platform's name, in any case. Throws `Unsupported` if none does.
[[nodiscard]] Device find_device(std::string_view wanted, Origin origin = Origin::current());

}  // namespace clade
