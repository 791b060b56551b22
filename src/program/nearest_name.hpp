#pragma once

#include <span>
#include <string>
#include <string_view>

namespace clade::detail {

/// The candidate that the fewest edits turn `name` into. There must be at least one.
[[nodiscard]] std::string nearest_name(std::string_view name,
                                       std::span<const std::string> candidates);

}  // namespace clade::detail
