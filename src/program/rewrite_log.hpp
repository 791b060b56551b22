#pragma once

#include "program/source_map.hpp"

#include <string>
#include <string_view>

namespace clade::detail {

/// A compiler's output with each finding as `file:line:column: severity: text`, followed by the
/// line of the user's file. `counts_assembled_lines` is for a compiler that ignores `#line`.
[[nodiscard]] std::string rewrite_log(std::string_view log, const SourceMap& map,
                                      bool counts_assembled_lines);

}  // namespace clade::detail
