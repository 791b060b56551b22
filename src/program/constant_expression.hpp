#pragma once

#include "program/token_cursor.hpp"

#include <cstdint>
#include <functional>

namespace clade::detail {

/// Takes the name at the cursor, with what belongs to it, and gives its value.
using NameReader = std::function<std::int64_t(TokenCursor&)>;

/// Takes an integer constant expression of C, and computes it in signed 64 bits that wrap around.
/// Throws `Unreadable`.
[[nodiscard]] std::int64_t read_constant(TokenCursor& cursor, const NameReader& read_name);

}  // namespace clade::detail
