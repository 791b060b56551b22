#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace clade::detail {

/// The text without its leading and trailing white space.
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// Splits at `separator`, drops the empty parts, and sorts the rest.
[[nodiscard]] std::vector<std::string> sorted_list(std::string_view text, char separator);

/// The number that is the whole of `text`, if it is one.
[[nodiscard]] std::optional<std::size_t> parse_index(std::string_view text);

}  // namespace clade::detail
