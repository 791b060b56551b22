#pragma once

#include <clade/base/error.hpp>
#include <clade/device/device.hpp>

#include "program/source_map.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace clade::detail {

/// A compiler's output with each finding as `file:line:column: severity: text`, followed by the
/// line of the user's file. `counts_assembled_lines` is for a compiler that ignores `#line`.
[[nodiscard]] std::string rewrite_log(std::string_view log, const SourceMap& map,
                                      bool counts_assembled_lines);

/// What the compiler said for each device, rewritten.
[[nodiscard]] std::vector<DeviceLog> read_build_logs(raw::cl_program program,
                                                     std::span<const Device> devices,
                                                     const SourceMap& map = {});

/// The logs as one text, under the devices' names where they differ.
[[nodiscard]] std::string join_logs(std::span<const DeviceLog> logs);

}  // namespace clade::detail
