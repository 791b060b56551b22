#include "program/source.hpp"

#include <clade/base/error.hpp>

#include <fmt/core.h>

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <system_error>

namespace clade::detail {

SharedText make_source_text(std::string name, std::string_view text, std::string path) {
  // Tools that embed a file often count its terminator.
  text = text.substr(0, text.find_last_not_of('\0') + 1);
  // Drivers stop at a zero byte, and would quietly compile half a program.
  if (text.find('\0') != std::string_view::npos) {
    throw ArgumentError(fmt::format(
        "read program \"{}\": it has zero bytes, as UTF-16 and binary files do; save it as UTF-8",
        name));
  }
  std::string plain = with_plain_lines(text);
  Outline outline = outline_of(plain);
  return std::make_shared<const SourceText>(
      SourceText{std::move(name), std::move(path), std::move(plain), std::move(outline)});
}

SharedText read_source_text(const std::string& name, const std::string& path) {
  const auto refuse = [&](int reason) {
    return ArgumentError(
        fmt::format("read program \"{}\": {}", name, std::generic_category().message(reason)));
  };
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw refuse(errno);
  if (std::filesystem::is_directory(path)) throw refuse(EISDIR);
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return make_source_text(name, bytes.view(), std::filesystem::absolute(path).string());
}

}  // namespace clade::detail
