#include "program/rewrite_log.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace clade::detail {
namespace {

/// `file:line:column`, and the text after it.
struct LogPosition {
  std::string_view file;
  std::size_t line = 0;
  std::size_t column = 0;
  std::string_view rest;
};

/// Takes ":12" from the front of a text.
std::optional<std::size_t> take_log_number(std::string_view& text) {
  if (!text.starts_with(':')) return std::nullopt;
  const std::string_view digits = text.substr(1, text.find_first_not_of("0123456789", 1) - 1);
  text.remove_prefix(1 + digits.size());
  return parse_index(digits);
}

std::optional<LogPosition> find_log_position(std::string_view text) {
  for (std::size_t at = text.find(':'); at != std::string_view::npos; at = text.find(':', at + 1)) {
    std::string_view rest = text.substr(at);
    const std::optional<std::size_t> line = take_log_number(rest);
    const std::optional<std::size_t> column = take_log_number(rest);
    // A file's name may hold such numbers too.
    const bool ends_here =
        rest.starts_with(": ") || rest.starts_with(" <") || rest.starts_with('>');
    if (line && column && ends_here) return LogPosition{text.substr(0, at), *line, *column, rest};
  }
  return std::nullopt;
}

/// The severity may stand before the position.
std::string_view take_leading_severity(std::string_view& text) {
  for (const std::string_view severity : {"error: ", "warning: ", "note: "}) {
    if (!text.starts_with(severity)) continue;
    text.remove_prefix(severity.size());
    return severity;
  }
  return {};
}

bool is_caret_line(std::string_view text) {
  return text.find('^') != std::string_view::npos &&
         text.find_first_not_of(" \t|^~") == std::string_view::npos;
}

/// What Clang suggests to insert, which it prints below the caret.
bool is_suggestion_line(std::string_view text) {
  return text.starts_with(' ') && trimmed(text).starts_with('|');
}

std::string excerpt(std::string_view code, std::size_t column) {
  if (trimmed(code).empty()) return {};
  std::string indent;
  for (const char letter : code.substr(0, std::max<std::size_t>(column, 1) - 1)) {
    const bool continues_character = (static_cast<unsigned char>(letter) & 0xC0U) == 0x80U;
    if (!continues_character) indent += letter == '\t' ? '\t' : ' ';
  }
  // Code that was copied from a web page has these, and nothing shows them.
  const bool is_at_hard_space =
      column - 1 < code.size() && code.substr(column - 1).starts_with("\xC2\xA0");
  return fmt::format(
      "  {}\n  {}^{}\n", code, indent,
      is_at_hard_space ? " this is a no-break space (U+00A0); type a plain one" : "");
}

class LogRewriter {
 public:
  LogRewriter(const SourceMap& map, std::string_view assembled_file_name)
      : map_(map), assembled_file_name_(assembled_file_name) {}

  /// Nothing unless the line is a finding in one of the user's files.
  [[nodiscard]] std::optional<std::string> rewrite(std::string_view text) const {
    const std::string_view severity = take_leading_severity(text);
    const std::optional<LogPosition> position = find_log_position(text);
    if (!position) return std::nullopt;

    // For a finding inside a macro, the log may add where the text was written.
    constexpr std::string_view spelling_mark = " <Spelling=";
    std::string_view message = position->rest;
    std::optional<LogPosition> spelling;
    if (message.starts_with(spelling_mark)) {
      spelling = find_log_position(message.substr(spelling_mark.size()));
      if (spelling && spelling->rest.starts_with('>')) message = spelling->rest.substr(1);
    }
    if (!message.starts_with(": ")) return std::nullopt;
    auto finding = describe(*position, fmt::format("{}{}", severity, message.substr(2)));
    if (finding && spelling)
      *finding += describe(*spelling, "note: expanded from here").value_or("");
    return finding;
  }

 private:
  [[nodiscard]] std::optional<std::string> describe(const LogPosition& position,
                                                    std::string_view message) const {
    const bool is_assembled =
        !assembled_file_name_.empty() && position.file == assembled_file_name_;
    const std::optional<SourceLine> line = is_assembled
                                               ? map_.find_assembled(position.line)
                                               : map_.find_named(position.file, position.line);
    if (!line) return std::nullopt;
    return fmt::format("{}:{}:{}: {}\n{}", line->file->name, line->number, position.column, message,
                       excerpt(line->text(), position.column));
  }

  const SourceMap& map_;
  std::string_view assembled_file_name_;
};

std::vector<std::string_view> log_lines(std::string_view log) {
  std::vector<std::string_view> lines;
  while (!log.empty()) {
    lines.push_back(log.substr(0, log.find('\n')));
    log.remove_prefix(std::min(log.size(), lines.back().size() + 1));
  }
  return lines;
}

}  // namespace

std::string rewrite_log(std::string_view log, const SourceMap& map, const LogFormat& format) {
  const LogRewriter rewriter(map, format.assembled_file_name);
  const std::vector<std::string_view> lines = log_lines(log);
  std::string text;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (format.is_routine_line != nullptr && format.is_routine_line(lines[index])) continue;
    const std::optional<std::string> finding = rewriter.rewrite(lines[index]);
    text += finding ? *finding : std::string(lines[index]) + '\n';
    // The compiler's own excerpt may show what Clade has put in the place of the user's line.
    if (finding && index + 2 < lines.size() && is_caret_line(lines[index + 2])) {
      index += 2;
      if (index + 1 < lines.size() && is_suggestion_line(lines[index + 1])) ++index;
    }
  }
  return std::string(trimmed(text));
}

}  // namespace clade::detail
