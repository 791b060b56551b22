#pragma once

#include "run/value.hpp"

#include <cstdint>
#include <optional>
#include <string_view>

// The values `zeros:`, `ones:`, `iota:` and `random:`.
namespace clade::cli {

enum class Pattern { zeros, ones, iota, random };

/// Takes the name of a pattern and its colon off the front of `text`.
[[nodiscard]] std::optional<Pattern> take_pattern(std::string_view& text);

/// Sets every number of a value whose bytes are all zero. `iota` restarts for each member.
void fill_with(Value& value, Pattern pattern, std::uint64_t seed);

}  // namespace clade::cli
