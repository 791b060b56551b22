#include "program/source.hpp"

#include <clade/base/error.hpp>

#include <fmt/core.h>

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <system_error>

namespace clade::detail {
namespace {

SharedText text_with_problem(std::string name, std::string path, std::string problem) {
  return std::make_shared<const SourceText>(
      SourceText{std::move(name), std::move(path), {}, {}, std::move(problem)});
}

SharedText scanned_text(std::string name, std::string_view text, std::string path) {
  // Tools that embed a file often count its terminator.
  text = text.substr(0, text.find_last_not_of('\0') + 1);
  // Drivers stop at a zero byte, and would quietly compile half a program.
  if (text.find('\0') != std::string_view::npos) {
    return text_with_problem(std::move(name), std::move(path),
                             "it has zero bytes, as UTF-16 and binary files do; save it as UTF-8");
  }
  std::string plain = with_plain_lines(text);
  Outline outline = outline_of(plain);
  return std::make_shared<const SourceText>(
      SourceText{std::move(name), std::move(path), std::move(plain), std::move(outline)});
}

SharedText without_problem(SharedText text) {
  if (text->problem.empty()) return text;
  throw ArgumentError(fmt::format("read program \"{}\": {}", text->name, text->problem));
}

}  // namespace

SharedText make_source_text(std::string name, std::string_view text) {
  return without_problem(scanned_text(std::move(name), text, {}));
}

SharedText read_source_text(const std::string& name, const std::string& path) {
  return without_problem(read_header_text(name, path));
}

SharedText read_header_text(const std::string& name, const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file || std::filesystem::is_directory(path)) {
    return text_with_problem(name, path, std::generic_category().message(file ? EISDIR : errno));
  }
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return scanned_text(name, bytes.view(), std::filesystem::absolute(path).string());
}

}  // namespace clade::detail
