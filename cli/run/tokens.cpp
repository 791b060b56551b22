#include "run/tokens.hpp"

#include <clade/program/source_file.hpp>

#include <algorithm>
#include <cctype>
#include <string_view>

namespace clade::cli {
namespace {

bool is_word_character(char character) {
  return std::isalnum(static_cast<unsigned char>(character)) != 0 || character == '_';
}

// Of the literal that the text starts with. One that is not closed ends with its line.
std::size_t quoted_size(std::string_view text) {
  std::size_t at = 1;
  while (at < text.size() && text[at] != text.front() && text[at] != '\n') {
    at += text[at] == '\\' ? 2 : 1;
  }
  return at + 1;
}

std::vector<std::string> split_tokens(std::string_view text) {
  std::vector<std::string> tokens;
  while (!text.empty()) {
    std::size_t size = 1;
    if (text.starts_with("//")) {
      size = text.find('\n');
    } else if (text.starts_with("/*")) {
      size = std::min(text.find("*/", 2), text.size()) + 2;
    } else if (text.front() == '"' || text.front() == '\'') {
      size = quoted_size(text);
    } else if (std::isspace(static_cast<unsigned char>(text.front())) == 0) {
      size = std::max<std::size_t>(std::ranges::find_if_not(text, is_word_character) - text.begin(),
                                   1);
      tokens.emplace_back(text.substr(0, size));
    }
    text.remove_prefix(std::min(size, text.size()));
  }
  return tokens;
}

}  // namespace

Tokens read_tokens(const std::string& source_file, const BuildOptions& options) {
  std::string text;
  for (const SourceFile& file : read_with_includes(source_file, options)) text += file.text + '\n';
  return split_tokens(text);
}

}  // namespace clade::cli
