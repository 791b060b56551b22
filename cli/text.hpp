#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <concepts>
#include <string>
#include <string_view>
#include <vector>

namespace clade::cli {

/// "1 kernel", "2 kernels".
[[nodiscard]] std::string counted(std::integral auto count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

/// The text without white space at its ends.
[[nodiscard]] inline std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// The parts between any of the separators, including empty ones.
[[nodiscard]] inline std::vector<std::string_view> split_list(std::string_view text,
                                                              std::string_view separators) {
  std::vector<std::string_view> items;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
    items.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return items;
}

/// Removes `prefix` from the front of `text`, and tells whether it was there.
inline bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

}  // namespace clade::cli
