#include "program/source.hpp"

#include <clade/base/error.hpp>

#include <fmt/core.h>

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <system_error>

namespace clade::detail {
namespace {

std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

std::string define_directive(const BuildOptions::Define& define) {
  std::string directive = fmt::format("#define {} ", define.name);
  for (const char letter : define.value) {
    directive += letter == '\n' || letter == '\r' ? ' ' : letter;
  }
  // The comment keeps a last backslash from joining the next line to this one.
  return directive + " /**/\n";
}

std::string line_directive(const Source& source) {
  std::string directive = "#line 1 \"";
  for (const char letter : source.path.empty() ? std::string("<source>") : source.path) {
    if (letter == '"' || letter == '\\') directive += '\\';
    directive += letter == '\n' || letter == '\r' ? ' ' : letter;
  }
  return directive + "\"\n";
}

std::string driver_options(const BuildOptions& options) {
  // Launches are checked against the information that this keeps.
  std::string text = "-cl-kernel-arg-info";
  for (const std::string& folder : options.include_dirs()) text += " -I " + folder;
  for (const std::string& flag : options.flags()) text += " " + flag;
  return text;
}

}  // namespace

Source read_source(const std::string& path) {
  const auto refuse = [&](int reason) {
    return ArgumentError(
        fmt::format("read program \"{}\": {}", path, std::generic_category().message(reason)));
  };
  std::ifstream file(path, std::ios::binary);
  if (!file) throw refuse(errno);
  if (std::filesystem::is_directory(path)) throw refuse(EISDIR);
  return {.text = {std::istreambuf_iterator<char>(file), {}}, .path = path};
}

CompilerInput assemble(const Source& source, const BuildOptions& options) {
  CompilerInput input{.text = {}, .options = driver_options(options)};
  for (const BuildOptions::Define& define : options.defines()) {
    input.text += define_directive(define);
  }
  input.text += line_directive(source);
  input.text += without_byte_order_mark(source.text);
  input.text += '\n';
  // PoCL refuses a folder with a space, so one is named only where it may be needed.
  if (!source.path.empty() && source.text.find("include") != std::string::npos) {
    const std::string folder = std::filesystem::absolute(source.path).parent_path().string();
    input.options = fmt::format("-I {} {}", folder, input.options);
  }
  return input;
}

std::string options_with_defines(const BuildOptions& options) {
  std::string text = driver_options(options);
  for (const auto& [name, value] : options.defines()) text += fmt::format(" -D {}={}", name, value);
  return text;
}

}  // namespace clade::detail
