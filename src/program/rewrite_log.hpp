#pragma once

#include "device/driver_facts.hpp"
#include "program/source_map.hpp"

#include <string>
#include <string_view>

namespace clade::detail {

/// A compiler's output with each finding as `file:line:column: severity: text`, followed by the
/// line of the user's file.
[[nodiscard]] std::string rewrite_log(std::string_view log, const SourceMap& map,
                                      const LogFormat& format);

}  // namespace clade::detail
