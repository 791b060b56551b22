#pragma once

#include <clade/device/device.hpp>

#include <functional>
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

/// The device that `score` rates highest, and of equals the best. One rated 0 or less is never
/// chosen, so a function that returns a `bool` is a filter. Throws `Unsupported` if none is left.
[[nodiscard]] Device find_device(const std::function<double(const Device&)>& score,
                                 Origin origin = Origin::current());

}  // namespace clade
