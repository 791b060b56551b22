#include "graph/user_function.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "graph/operation.hpp"

namespace clade {
namespace {

// The last character of some OpenCL C that is neither white space nor part of a comment.
char last_character_of_code(std::string_view code) {
  char last = 0;
  char open_quote = 0;
  for (std::size_t at = 0; at < code.size(); ++at) {
    const std::string_view rest = code.substr(at);
    if (open_quote == 0 && (rest.starts_with("//") || rest.starts_with("/*"))) {
      const std::string_view end = rest[1] == '/' ? "\n" : "*/";
      at += std::min(rest.find(end, 2), rest.size()) + end.size() - 1;
    } else if (open_quote != 0 && rest[0] == '\\') {
      ++at;
    } else if (rest.find_first_not_of(" \t\r\n\f\v") == 0) {
      last = rest[0];
      if (last == open_quote) {
        open_quote = 0;
      } else if (open_quote == 0 && (last == '"' || last == '\'')) {
        open_quote = last;
      }
    }
  }
  return last;
}

}  // namespace

void detail::UserFunction::write_key(std::vector<std::int64_t>& key) const {
  key.push_back(is_template() ? -1 : std::ssize(parameters));
  if (is_template()) return graph::write_text_key(helpers, key);
  for (const std::string& parameter : parameters) graph::write_text_key(parameter, key);
  graph::write_text_key(body, key);
  graph::write_text_key(helpers, key);
  key.push_back(std::ssize(results));
  for (const auto& [name, dtype] : results) {
    graph::write_text_key(name, key);
    key.push_back(static_cast<std::int64_t>(dtype));
  }
}

std::string graph::to_statements(std::string_view code) {
  const char last = last_character_of_code(code);
  // The line break keeps a closing comment from swallowing the semicolon.
  return last == ';' || last == '}' ? std::string(code) : fmt::format("return {}\n;", code);
}

}  // namespace clade
