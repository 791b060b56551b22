#include "program/computed_names.hpp"

#include <fmt/format.h>

namespace clade::detail {
namespace {

// Each bounds the work for one `#include`, or the passes over a source.
constexpr std::size_t max_expansions = 256;
constexpr std::size_t characters_for_a_name = 8192;
constexpr std::size_t max_marked_macros = 16;

}  // namespace

std::string MacroDefinitions::note(const Directive& directive) {
  const std::string name(leading_word(directive.rest));
  has_popped_ = has_popped_ || name == "pop_macro";
  if (directive.name != "define" && directive.name != "undef") return {};
  std::string marker = fmt::format("#undef __clade_which_{}\n", name);
  if (directive.name == "define") {
    std::vector<std::string>& all = definitions_[name];
    all.push_back(directive.rest.substr(name.size()));
    marker += fmt::format("#define __clade_which_{} {}\n", name, all.size());
  }
  return marked_.contains(name) ? marker : std::string();
}

std::string MacroDefinitions::condition_for(const Choices& choices) {
  std::vector<std::string> terms;
  for (const auto& [name, number] : choices) {
    if (number != 0) marked_.insert(name);
    terms.push_back(
        number == 0
            ? fmt::format("!defined({})", name)
            : fmt::format("defined(__clade_which_{0}) && __clade_which_{0} == {1}", name, number));
  }
  return fmt::to_string(fmt::join(terms, " && "));
}

std::vector<ComputedName> MacroDefinitions::possible_names(std::string_view operand,
                                                           const CertainMeaning& certain) {
  using Kind = MacroMeaning::Kind;
  std::vector<ComputedName> names;
  std::vector<Choices> untried(1);
  bool can_tell = true;
  for (std::size_t tried = 0; !untried.empty(); ++tried) {
    Choices choices = std::move(untried.back());
    untried.pop_back();
    const auto meaning_of = [&](const std::string& word) -> MacroMeaning {
      if (std::optional<MacroMeaning> meaning = certain(word)) {
        can_tell = can_tell && meaning->kind != Kind::unknown;
        return std::move(*meaning);
      }
      const std::vector<std::string>& all = definitions_[word];
      can_tell = can_tell && all.size() < max_expansions && (all.empty() || !has_popped_);
      if (!can_tell) return {};
      if (!choices.contains(word)) {
        for (std::size_t number = all.size(); number > 0; --number) {
          untried.emplace_back(choices).emplace(word, number);
        }
      }
      const std::size_t number = choices[word];
      return number == 0 ? MacroMeaning{Kind::no_macro}
                         : MacroMeaning{Kind::macro, all[number - 1]};
    };
    std::size_t budget = characters_for_a_name;
    const std::optional<std::string> text = expand_macros(operand, meaning_of, budget);
    if (!can_tell || tried + untried.size() > max_expansions || marked_.size() > max_marked_macros)
      return {};
    if (const std::optional<HeaderName> name = parse_header_name(text.value_or("")))
      names.push_back({*name, condition_for(choices)});
  }
  return names;
}

}  // namespace clade::detail
