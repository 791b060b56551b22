#pragma once

#include <cctype>
#include <filesystem>
#include <string>
#include <string_view>

// The library takes paths as UTF-8 on Windows, which `std::filesystem::path` does not assume.
// Its own conversions are private, and the command uses only public headers.
namespace clade::cli {

[[nodiscard]] inline std::filesystem::path to_path(std::string_view text) {
  return std::u8string(text.begin(), text.end());
}

[[nodiscard]] inline std::string path_text(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

/// A path's extension in lower case, such as ".png".
[[nodiscard]] inline std::string file_extension(std::string_view path) {
  std::string extension = path_text(to_path(path).extension());
  for (char& letter : extension) {
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  return extension;
}

}  // namespace clade::cli
