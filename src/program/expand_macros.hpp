#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace clade::detail {

/// What a name stands for.
struct MacroMeaning {
  enum class Kind : unsigned char { unknown, no_macro, macro };

  Kind kind = Kind::unknown;
  /// What follows the name in its `#define`. A parameter list starts at the first character.
  std::string definition{};
};

/// `text` as a C preprocessor expands it, by Prosser's algorithm. Nothing if it meets a name whose
/// meaning is unknown, if a call is malformed, or if `budget` runs out. The characters that it
/// handles are subtracted from `budget`.
[[nodiscard]] std::optional<std::string> expand_macros(
    std::string_view text, const std::function<MacroMeaning(const std::string&)>& meaning_of,
    std::size_t& budget);

}  // namespace clade::detail
