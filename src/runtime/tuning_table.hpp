#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>

namespace clade::detail {

/// A value for each knob of a kernel, such as its tile sizes.
using Setting = std::map<std::string, std::int64_t, std::less<>>;

/// The settings that were found best on one device, by the name of their kernel.
using TunedSettings = std::map<std::string, Setting, std::less<>>;

}  // namespace clade::detail
