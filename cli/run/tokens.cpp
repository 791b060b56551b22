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

std::vector<std::string> split_tokens(std::string_view text) {
  std::vector<std::string> tokens;
  while (!text.empty()) {
    std::size_t size = 1;
    if (text.starts_with("//")) {
      size = text.find('\n');
    } else if (text.starts_with("/*")) {
      size = text.find("*/", 2);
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
