#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// A path in a string is UTF-8 on Windows, and any bytes elsewhere. The conversions that
// `std::filesystem::path`, `std::fopen` and the file streams make by themselves lose letters on
// Windows, so strings become paths and paths become strings only here.
namespace clade::detail {

[[nodiscard]] inline std::filesystem::path to_path(std::string_view text) {
  return std::u8string(text.begin(), text.end());
}

[[nodiscard]] inline std::string path_text(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

/// The same with "/" between the names on every system.
[[nodiscard]] inline std::string generic_path_text(const std::filesystem::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

}  // namespace clade::detail
