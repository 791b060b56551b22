#include "program/tokens.hpp"

#include "program/directives.hpp"

#include <algorithm>

namespace clade::detail {
namespace {

std::size_t token_length(std::string_view text) {
  if (text.starts_with("##")) return 2;
  if (text[0] != '"' && text[0] != '\'') return std::max<std::size_t>(leading_word(text).size(), 1);
  std::size_t end = 1;
  while (end < text.size() && text[end] != text[0]) end += text[end] == '\\' ? 2 : 1;
  return std::min(end + 1, text.size());
}

}  // namespace

bool Token::is_name() const noexcept { return is_identifier(text); }

std::vector<Token> tokens_of(std::string_view text) {
  std::vector<Token> tokens;
  for (;;) {
    const std::size_t start = text.find_first_not_of(" \t\n\v\f");
    if (start == std::string_view::npos) return tokens;
    text.remove_prefix(start);
    tokens.push_back({std::string(text.substr(0, token_length(text))), start != 0});
    text.remove_prefix(tokens.back().text.size());
  }
}

}  // namespace clade::detail
