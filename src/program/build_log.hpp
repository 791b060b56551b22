#pragma once

#include <clade/base/error.hpp>
#include <clade/device/device.hpp>

#include "program/source_map.hpp"

#include <span>
#include <string>
#include <vector>

namespace clade::detail {

/// What the compiler said for each device, rewritten.
[[nodiscard]] std::vector<DeviceLog> read_build_logs(raw::cl_program program,
                                                     std::span<const Device> devices,
                                                     const SourceMap& map = {});

/// The logs as one text, under the devices' names where they differ.
[[nodiscard]] std::string join_logs(std::span<const DeviceLog> logs);

}  // namespace clade::detail
