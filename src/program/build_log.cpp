#include "program/build_log.hpp"

#include <clade/raw/generated/core_functions.hpp>

#include "device/device_state.hpp"
#include "device/query.hpp"
#include "program/rewrite_log.hpp"

#include <algorithm>

namespace clade::detail {

std::vector<DeviceLog> read_build_logs(raw::cl_program program, std::span<const Device> devices,
                                       const SourceMap& map) {
  std::vector<DeviceLog> logs;
  for (const Device& device : devices) {
    const auto log = query<std::string>(raw::get_program_build_info, program, device.native(),
                                        raw::ProgramBuildInfo::log);
    logs.push_back({device.name(), rewrite_log(log, map, driver_of(device).log)});
  }
  return logs;
}

std::string join_logs(std::span<const DeviceLog> logs) {
  if (logs.empty()) return {};
  const auto is_as_first = [&](const DeviceLog& log) { return log.text == logs.front().text; };
  if (std::ranges::all_of(logs, is_as_first)) return logs.front().text;
  std::string text;
  for (const DeviceLog& log : logs) {
    if (log.text.empty()) continue;
    text += fmt::format("{}On \"{}\":\n{}", text.empty() ? "" : "\n", log.device, log.text);
  }
  return text;
}

}  // namespace clade::detail
