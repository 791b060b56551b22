#pragma once

#include <string>
#include <string_view>

namespace clade::detail {

/// What `#line` calls a file, and so what a compiler's log does. Intel's compiler reads no escapes
/// there and warns of text that is not UTF-8, so a byte that would need one becomes "%22" or the
/// like, and a backslash a slash.
[[nodiscard]] std::string line_name(std::string_view name);

}  // namespace clade::detail
