#include "program/directives.hpp"

#include "base/text.hpp"
#include "program/source_limits.hpp"

#include <algorithm>
#include <optional>

namespace clade::detail {
namespace {

/// Gives a text's logical lines: joined at backslashes, with a space for each comment.
class LineReader {
 public:
  explicit LineReader(std::string_view text) : text_(text) {}

  [[nodiscard]] bool at_end() const { return offset_ >= text_.size(); }
  [[nodiscard]] std::size_t offset() const { return offset_; }
  [[nodiscard]] std::size_t line() const { return line_; }
  [[nodiscard]] bool ended_in_comment() const { return ended_in_comment_; }

  /// The result lasts until the next call.
  std::string_view read_line() {
    code_.clear();
    for (char letter = take(); letter != '\n'; letter = take()) {
      if (letter == '/' && peek() == '/') {
        while (peek() != '\n') take();
      } else if (letter == '/' && peek() == '*') {
        skip_block_comment();
      } else {
        code_ += letter;
        if (letter == '"' || letter == '\'') copy_literal(letter);
      }
    }
    return trimmed(code_);
  }

 private:
  char peek() {
    while (!at_end() && text_[offset_] == '\\') {
      const std::size_t next = text_.find_first_not_of(" \t", offset_ + 1);
      if (next == std::string_view::npos || text_[next] != '\n') break;
      offset_ = next + 1;
      ++line_;
    }
    return at_end() ? '\n' : text_[offset_];
  }

  char take() {
    const char letter = peek();
    if (at_end()) return letter;
    ++offset_;
    if (letter == '\n') ++line_;
    return letter;
  }

  void skip_block_comment() {
    take();
    code_ += ' ';
    while (!at_end()) {
      if (take() == '*' && peek() == '/') {
        take();
        return;
      }
    }
    ended_in_comment_ = true;
  }

  // A quote that is not closed, as in prose under `#if 0`, reaches to the end of its line.
  void copy_literal(char quote) {
    while (peek() != '\n') {
      const char letter = take();
      code_ += letter;
      if (letter == quote) return;
      if (letter == '\\' && peek() != '\n') code_ += take();
    }
  }

  std::string_view text_;
  std::string code_;
  std::size_t offset_ = 0;
  std::size_t line_ = 1;
  bool ended_in_comment_ = false;
};

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text = trimmed(text.substr(prefix.size()));
  return true;
}

/// The line without its `_Pragma("once")`, if it has one.
std::optional<std::string> without_pragma_once(std::string_view code) {
  constexpr std::string_view name = "_Pragma";
  for (std::size_t at = code.find(name); at != std::string_view::npos;
       at = code.find(name, at + 1)) {
    std::string_view rest = code.substr(at);
    if (take_prefix(rest, name) && take_prefix(rest, "(") && take_prefix(rest, "\"") &&
        take_prefix(rest, "once") && take_prefix(rest, "\"") && take_prefix(rest, ")")) {
      return std::string(code.substr(0, at)) + ' ' + std::string(rest);
    }
  }
  return std::nullopt;
}

std::string guard_of(const std::vector<Directive>& directives) {
  if (directives.size() < 3 || !opens_conditional(directives.front())) return {};
  const Condition condition = condition_of(directives.front());
  const auto is_inside = [](const Directive& directive) { return directive.depth > 0; };
  const bool is_guard = condition.kind == Condition::Kind::defined && condition.negated &&
                        directives[1].name == "define" &&
                        leading_word(directives[1].rest) == condition.macro &&
                        directives.back().name == "endif" &&
                        std::all_of(directives.begin() + 1, directives.end() - 1, is_inside);
  return is_guard ? condition.macro : std::string();
}

Condition condition_in(std::string_view expression) {
  if (expression == "0" || expression == "1") {
    return {.kind = Condition::Kind::always, .negated = expression == "0"};
  }
  const bool negated = take_prefix(expression, "!");
  if (leading_word(expression) != "defined") return {};
  take_prefix(expression, "defined");
  const bool has_parentheses = take_prefix(expression, "(");
  const std::string_view macro = leading_word(expression);
  if (trimmed(expression.substr(macro.size())) != (has_parentheses ? ")" : "")) return {};
  return {.kind = Condition::Kind::defined, .macro = std::string(macro), .negated = negated};
}

}  // namespace

std::string with_plain_lines(std::string_view text) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  std::string plain;
  plain.reserve(text.size() + 1);
  for (std::size_t end = text.find('\r'); end != std::string_view::npos; end = text.find('\r')) {
    plain += text.substr(0, end);
    text.remove_prefix(end + 1);
    if (!text.starts_with('\n')) plain += '\n';
  }
  plain += text;
  if (!plain.ends_with('\n')) plain += '\n';
  return plain;
}

Outline outline_of(std::string_view text) {
  Outline outline;
  std::size_t depth = 0;
  bool has_unconditional_code = false;
  LineReader reader(text);
  while (!reader.at_end() && outline.directives.size() <= max_directives) {
    const std::size_t begin = reader.offset();
    const std::size_t line = reader.line();
    std::string_view code = reader.read_line();
    std::optional<std::string> code_beside;
    if (!take_prefix(code, "#") && !take_prefix(code, "%:")) {
      has_unconditional_code = has_unconditional_code || (depth == 0 && !code.empty());
      code_beside = without_pragma_once(code);
      if (!code_beside) continue;
      code = "pragma once";
    }
    const std::string_view name = leading_word(code);
    Directive directive{.name = std::string(name),
                        .rest = std::string(trimmed(code.substr(name.size()))),
                        .begin = begin,
                        .end = reader.offset(),
                        .line = line,
                        .next_line = reader.line(),
                        .code_beside = code_beside.value_or("")};
    if (depth > 0 && (name == "endif" || continues_conditional(directive))) --depth;
    directive.depth = depth;
    if (opens_conditional(directive) || continues_conditional(directive)) ++depth;
    outline.directives.push_back(std::move(directive));
  }
  if (!has_unconditional_code) outline.guard = guard_of(outline.directives);
  outline.ends_in_comment = reader.ended_in_comment();
  return outline;
}

std::string on_one_line(std::string_view text) {
  const std::string plain = with_plain_lines(text);
  std::string joined;
  for (LineReader reader(plain); !reader.at_end();) {
    if (!joined.empty()) joined += ' ';
    joined += reader.read_line();
  }
  return joined;
}

std::string code_without_directives(std::string_view text, const Outline& outline) {
  std::string code;
  std::size_t done = 0;
  for (const Directive& directive : outline.directives) {
    code += text.substr(done, directive.begin - done);
    done = directive.end;
  }
  return on_one_line(code.append(text.substr(done)));
}

bool is_identifier(std::string_view text) noexcept {
  return !text.empty() && leading_word(text) == text && (text[0] < '0' || text[0] > '9');
}

std::string_view leading_word(std::string_view text) {
  constexpr std::string_view letters =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
  return text.substr(0, text.find_first_not_of(letters));
}

Condition condition_of(const Directive& directive) {
  if (directive.name == "else") return {.kind = Condition::Kind::always};
  if (directive.name == "if" || directive.name == "elif") return condition_in(directive.rest);
  return {.kind = Condition::Kind::defined,
          .macro = std::string(leading_word(directive.rest)),
          .negated = directive.name.ends_with("ndef")};
}

bool opens_conditional(const Directive& directive) {
  return directive.name == "if" || directive.name == "ifdef" || directive.name == "ifndef";
}

bool continues_conditional(const Directive& directive) {
  return directive.name == "else" || directive.name.starts_with("elif");
}

bool includes_file(const Directive& directive) {
  return directive.name == "include" || directive.name == "import";
}

}  // namespace clade::detail
