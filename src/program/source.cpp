#include "program/source.hpp"

#include <clade/base/error.hpp>

#include "base/path.hpp"
#include "program/source_limits.hpp"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>

namespace clade::detail {
namespace {

SharedText text_with_problem(std::string name, std::string path, std::string problem) {
  return std::make_shared<const SourceText>(
      SourceText{std::move(name), std::move(path), {}, {}, std::move(problem)});
}

SharedText scanned_text(std::string name, std::string_view text, std::string path) {
  if (text.size() > max_source_bytes) {
    return text_with_problem(
        std::move(name), std::move(path),
        fmt::format("it is larger than {} MiB, the limit", max_source_bytes >> 20U));
  }
  // Tools that embed a file often count its terminator, and `copy` on Windows adds a Ctrl-Z.
  text = text.substr(0, text.find_last_not_of(std::string_view("\0\x1A", 2)) + 1);
  // Drivers stop at a zero byte, and would quietly compile half a program.
  if (text.find('\0') != std::string_view::npos) {
    return text_with_problem(std::move(name), std::move(path),
                             "it has zero bytes, as UTF-16 and binary files do; save it as UTF-8");
  }
  std::string plain = with_plain_lines(text);
  Outline outline = outline_of(plain);
  if (outline.directives.size() > max_directives) {
    return text_with_problem(
        std::move(name), std::move(path),
        fmt::format("it has more than {} directives, the limit", max_directives));
  }
  return std::make_shared<const SourceText>(
      SourceText{std::move(name), std::move(path), std::move(plain), std::move(outline)});
}

/// Stops once it is past the limit, since a pipe or a device may have no end.
std::string read_source_bytes(std::ifstream& file) {
  std::string bytes;
  std::array<char, 8192> chunk{};
  while (file && bytes.size() <= max_source_bytes) {
    file.read(chunk.data(), chunk.size());
    bytes.append(chunk.data(), static_cast<std::size_t>(file.gcount()));
  }
  return bytes;
}

SharedText without_problem(SharedText text) {
  if (text->problem.empty()) return text;
  throw ArgumentError(fmt::format("read program \"{}\": {}", text->name, text->problem));
}

}  // namespace

SharedText make_source_text(std::string name, std::string_view text) {
  return without_problem(scanned_text(std::move(name), text, {}));
}

Source embedded_source(std::span<const SourceFile> files) {
  if (files.empty()) throw ArgumentError("create a program: the list of files is empty");
  Source source;
  for (const SourceFile& file : files)
    source.headers.push_back(make_source_text(file.name, file.text));
  source.parts = {source.headers.front()};
  return source;
}

SharedText read_source_text(const std::string& name, const std::string& path) {
  return without_problem(read_header_text(name, path));
}

SharedText read_header_text(const std::string& name, const std::string& path) {
  std::ifstream file(to_path(path), std::ios::binary);
  if (!file || std::filesystem::is_directory(to_path(path))) {
    return text_with_problem(name, path, std::generic_category().message(file ? EISDIR : errno));
  }
  const std::string bytes = read_source_bytes(file);
  if (file.bad()) return text_with_problem(name, path, std::generic_category().message(errno));
  return scanned_text(name, bytes, path_text(std::filesystem::absolute(to_path(path))));
}

}  // namespace clade::detail
