#include "runtime/joined_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "program/directives.hpp"

namespace clade::detail {
namespace {

/// The functions and types that code without directives declares at file scope. Macros are told
/// apart by their capitals.
std::set<std::string_view> names_declared_in(std::string_view code) {
  std::set<std::string_view> names;
  std::string_view last;
  for (int depth = 0;;) {
    code.remove_prefix(std::min(code.find_first_not_of(' '), code.size()));
    if (code.empty()) return names;
    const std::string_view token =
        code.substr(0, std::max<std::size_t>(leading_word(code).size(), 1));
    if (depth == 0 && (token == "(" || token == ";") && !last.starts_with('_') &&
        std::ranges::any_of(last, [](char letter) { return letter >= 'a' && letter <= 'z'; })) {
      names.insert(last);
    }
    if (token == "(" || token == "{") ++depth;
    if (token == ")" || token == "}") --depth;
    last = token;
    code.remove_prefix(token.size());
  }
}

}  // namespace

Renamings JoinedSource::add(std::span<const std::string> definitions, std::string_view kernels) {
  text_ += std::exchange(end_of_macros_, {});
  for (const std::string& definition : definitions) {
    if (!definitions_.contains(definition)) append_lines(definition);
  }
  definitions_.insert(definitions.begin(), definitions.end());

  const Outline outline = outline_of(kernels);
  const std::string code = code_without_directives(kernels, outline);
  const std::set<std::string_view> names = names_declared_in(code);
  Renamings renamed;
  for (const std::string_view name : names) {
    const auto [place, is_free] = names_.try_emplace(std::string(name), 1);
    if (is_free) continue;
    int& number = place->second;
    std::string other;
    do {
      other = fmt::format("{}_v{}", name, ++number);
    } while (names.contains(other) || !names_.try_emplace(other, 1).second);
    renamed.emplace(name, std::move(other));
  }
  for (const auto& [name, other] : renamed) text_ += fmt::format("#define {} {}\n", name, other);
  append_lines(kernels);
  for (const auto& [name, other] : renamed) text_ += fmt::format("#undef {}\n", name);
  for (const Directive& directive : outline.directives) {
    if (directive.name == "define")
      end_of_macros_ += fmt::format("#undef {}\n", leading_word(directive.rest));
  }
  return renamed;
}

void JoinedSource::append_lines(std::string_view lines) {
  text_ += lines;
  if (!lines.empty() && !lines.ends_with('\n')) text_ += '\n';
}

}  // namespace clade::detail
