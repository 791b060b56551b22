#include "runtime/joined_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "program/directives.hpp"

namespace clade::detail {
namespace {

/// Each NAME of a `void NAME(`. In a text of nothing but kernels, those are their names.
std::set<std::string_view> kernel_names_in(std::string_view text) {
  std::set<std::string_view> names;
  std::string_view last;
  std::string_view before_last;
  for (;;) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    if (text.empty()) return names;
    const std::string_view token =
        text.substr(0, std::max<std::size_t>(leading_word(text).size(), 1));
    if (token == "(" && before_last == "void" && !leading_word(last).empty()) names.insert(last);
    before_last = last;
    last = token;
    text.remove_prefix(token.size());
  }
}

}  // namespace

Renamings JoinedSource::add(std::span<const std::string> definitions, std::string_view kernels) {
  for (const std::string& definition : definitions) {
    if (!definitions_.contains(definition)) append_lines(definition);
  }
  definitions_.insert(definitions.begin(), definitions.end());

  const std::set<std::string_view> names = kernel_names_in(kernels);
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
  return renamed;
}

void JoinedSource::append_lines(std::string_view lines) {
  text_ += lines;
  if (!lines.empty() && !lines.ends_with('\n')) text_ += '\n';
}

}  // namespace clade::detail
