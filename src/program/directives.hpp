#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// Finds preprocessor directives as a C compiler does: not in comments or literals, and across
// lines that a backslash joins.
namespace clade::detail {

struct Directive {
  std::string name;           ///< "include", "ifdef" and so on.
  std::string rest;           ///< What follows the name, trimmed and without comments.
  std::size_t begin = 0;      ///< The offset of its first line.
  std::size_t end = 0;        ///< The offset after its last line.
  std::size_t line = 0;       ///< The number of its first line, from 1.
  std::size_t next_line = 0;  ///< The number of the line after it.
  std::size_t depth = 0;      ///< How many conditionals enclose it, apart from its own.
  /// The other code on the line of a `_Pragma("once")`, which counts as `#pragma once`.
  std::string code_beside{};
};

/// What the preprocessor sees in a file.
struct Outline {
  std::vector<Directive> directives;
  /// The macro of an `#ifndef` that encloses the whole file and at once defines it, if any.
  std::string guard;
  bool ends_in_comment = false;
};

/// `text` with "\n" after every line, and without a byte order mark.
[[nodiscard]] std::string with_plain_lines(std::string_view text);

/// `text` must have plain lines. It stops at the first directive beyond `max_directives`.
[[nodiscard]] Outline outline_of(std::string_view text);

/// The same tokens on one line, without comments.
[[nodiscard]] std::string on_one_line(std::string_view text);

/// What is left of `text` without the directives of its outline, on one line.
[[nodiscard]] std::string code_without_directives(std::string_view text, const Outline& outline);

/// Whether `text` is an identifier of C.
[[nodiscard]] bool is_identifier(std::string_view text) noexcept;

/// The letters, digits and underscores that `text` starts with.
[[nodiscard]] std::string_view leading_word(std::string_view text);

/// What can be told about the condition of an `#if`, `#ifdef`, `#elif` or the like without
/// expanding macros.
struct Condition {
  enum class Kind : unsigned char { unknown, always, defined };

  Kind kind = Kind::unknown;
  std::string macro{};
  bool negated = false;
};

[[nodiscard]] Condition condition_of(const Directive& directive);

[[nodiscard]] bool opens_conditional(const Directive& directive);
/// `#else`, `#elif` and the like.
[[nodiscard]] bool continues_conditional(const Directive& directive);
/// `#include` or `#import`.
[[nodiscard]] bool includes_file(const Directive& directive);

}  // namespace clade::detail
