#include "program/expand_macros.hpp"

#include "program/tokens.hpp"

#include <deque>
#include <exception>
#include <map>
#include <set>

namespace clade::detail {
namespace {

/// A token, and the macros that it came out of, which are not expanded in it again.
struct MacroToken : Token {
  std::set<std::string> hidden{};
};

using MacroTokens = std::deque<MacroToken>;
using MacroArguments = std::map<std::string, MacroTokens>;

struct CannotExpand : std::exception {};

MacroToken take_token(MacroTokens& tokens) {
  if (tokens.empty()) throw CannotExpand();
  MacroToken first = std::move(tokens.front());
  tokens.pop_front();
  return first;
}

bool take_if(MacroTokens& tokens, std::string_view text) {
  if (tokens.empty() || tokens.front().text != text) return false;
  tokens.pop_front();
  return true;
}

std::string spelling_of(const MacroTokens& tokens) {
  std::string text;
  for (const Token& token : tokens) {
    if (token.follows_space && !text.empty()) text += ' ';
    text += token.text;
  }
  return text;
}

std::string in_quotes(std::string_view text) {
  std::string literal = "\"";
  for (const char letter : text) {
    if (letter == '"' || (letter == '\\' && text.find_first_of("\"'") != std::string_view::npos))
      literal += '\\';
    literal += letter;
  }
  return literal + '"';
}

/// Takes the parameter list from `body`, and what follows the call's parenthesis from `rest`.
MacroArguments take_arguments(MacroTokens& body, MacroTokens& rest) {
  MacroArguments arguments;
  take_token(body);
  for (bool is_last = take_if(body, ")"); !is_last;) {
    const bool is_variadic = take_if(body, ".") && take_if(body, ".") && take_if(body, ".");
    MacroTokens& argument = arguments[is_variadic ? "__VA_ARGS__" : take_token(body).text];
    for (int depth = 0; !rest.empty();) {
      const std::string& next = rest.front().text;
      if (depth == 0 && (next == ")" || (next == "," && !is_variadic))) break;
      if (next == "(") ++depth;
      if (next == ")") --depth;
      argument.push_back(take_token(rest));
    }
    is_last = take_if(body, ")");
    if (!is_last && !(take_if(body, ",") && take_if(rest, ","))) throw CannotExpand();
  }
  if (!take_if(rest, ")")) throw CannotExpand();
  return arguments;
}

class MacroExpander {
 public:
  MacroExpander(const std::function<MacroMeaning(const std::string&)>& meaning_of,
                std::size_t& budget)
      : meaning_of_(meaning_of), budget_(budget) {}

  MacroTokens read(std::string_view text) {
    spend(text.size());
    MacroTokens tokens;
    for (Token& token : tokens_of(text)) tokens.push_back({std::move(token)});
    return tokens;
  }

  MacroTokens expand(MacroTokens rest) {
    if (++depth_ > max_depth) throw CannotExpand();
    MacroTokens done;
    while (!rest.empty()) {
      MacroToken token = take_token(rest);
      if (!replace(token, rest)) done.push_back(std::move(token));
    }
    --depth_;
    return done;
  }

 private:
  void spend(std::size_t characters) {
    if (characters > budget_) throw CannotExpand();
    budget_ -= characters;
  }

  /// If the token calls a macro, puts the result in front of `rest`.
  bool replace(const MacroToken& name, MacroTokens& rest) {
    if (!name.is_name() || name.hidden.contains(name.text)) return false;
    const MacroMeaning meaning = meaning_of_(name.text);
    if (meaning.kind == MacroMeaning::Kind::unknown) throw CannotExpand();
    if (meaning.kind == MacroMeaning::Kind::no_macro) return false;
    const bool has_parameters = meaning.definition.starts_with('(');
    if (has_parameters && !take_if(rest, "(")) return false;

    MacroTokens body = read(meaning.definition);
    const MacroArguments arguments = has_parameters ? take_arguments(body, rest) : MacroArguments();
    MacroTokens result = substitute(std::move(body), arguments);
    for (MacroToken& token : result) {
      spend(name.hidden.size());
      token.hidden.insert(name.hidden.begin(), name.hidden.end());
      token.hidden.insert(name.text);
    }
    if (!result.empty()) result.front().follows_space = name.follows_space;
    rest.insert(rest.begin(), result.begin(), result.end());
    return true;
  }

  MacroTokens substitute(MacroTokens body, const MacroArguments& arguments) {
    MacroTokens result;
    while (!body.empty()) {
      const bool follows_space = body.front().follows_space;
      MacroTokens operand = take_operand(body, arguments, false);
      while (take_if(body, "##")) {
        MacroTokens right = take_operand(body, arguments, true);
        if (!operand.empty() && !right.empty()) operand.back().text += take_token(right).text;
        operand.insert(operand.end(), right.begin(), right.end());
      }
      if (!operand.empty()) operand.front().follows_space = follows_space;
      result.insert(result.end(), operand.begin(), operand.end());
    }
    return result;
  }

  /// An argument is expanded first, unless it goes to `#` or `##`.
  MacroTokens take_operand(MacroTokens& body, const MacroArguments& arguments, bool is_pasted) {
    const bool is_quoted = take_if(body, "#");
    const MacroToken token = take_token(body);
    const auto argument = arguments.find(token.text);
    if (argument == arguments.end()) {
      if (is_quoted) throw CannotExpand();
      return {token};
    }
    const std::string spelling = spelling_of(argument->second);
    spend(spelling.size());
    if (is_quoted) return {MacroToken{Token{in_quotes(spelling)}}};
    const bool is_raw = is_pasted || (!body.empty() && body.front().text == "##");
    return is_raw ? argument->second : expand(argument->second);
  }

  const std::function<MacroMeaning(const std::string&)>& meaning_of_;
  std::size_t& budget_;
  static constexpr int max_depth = 200;
  int depth_ = 0;
};

}  // namespace

std::optional<std::string> expand_macros(
    std::string_view text, const std::function<MacroMeaning(const std::string&)>& meaning_of,
    std::size_t& budget) {
  try {
    MacroExpander expander(meaning_of, budget);
    return spelling_of(expander.expand(expander.read(text)));
  } catch (const CannotExpand&) {
    return std::nullopt;
  }
}

}  // namespace clade::detail
