#include "bind/cpp_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

namespace clade::cli {
namespace {

// C++'s keywords, and the macros of compilers and the C library that must stay defined.
constexpr std::string_view reserved_words =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t"
    " char32_t class co_await co_return co_yield compl concept const const_cast consteval constexpr"
    " constinit continue decltype default delete do double dynamic_cast else enum explicit export"
    " extern false float for friend goto if inline int long mutable namespace new noexcept not"
    " not_eq nullptr operator or or_eq private protected public register reinterpret_cast requires"
    " return short signed sizeof static static_assert static_cast struct switch template this"
    " thread_local throw true try typedef typeid typename typeof union unsigned using virtual void"
    " volatile wchar_t while xor xor_eq"
    " NULL alloca assert defined errno linux offsetof stderr stdin stdout unix ";

bool is_letter_or_digit(char character) {
  return std::isalnum(static_cast<unsigned char>(character)) != 0;
}

bool is_reserved(std::string_view name) {
  return reserved_words.find(fmt::format(" {} ", name)) != std::string_view::npos;
}

}  // namespace

std::string string_literal(std::string_view bytes) {
  std::string literal = "\"";
  for (const char character : bytes) {
    const auto code = static_cast<unsigned char>(character);
    const bool may_make_trigraph = character == '?' && literal.back() == '?';
    if (character == '\n') {
      literal += "\\n";
    } else if (character == '"' || character == '\\' || may_make_trigraph) {
      literal += {'\\', character};
    } else if (std::isprint(code) != 0) {
      literal += character;
    } else {
      literal += fmt::format("\\{:03o}", code);
    }
  }
  return literal + '"';
}

bool is_free_identifier(std::string_view name) {
  return !name.empty() && std::isdigit(static_cast<unsigned char>(name.front())) == 0 &&
         std::ranges::all_of(name, [](char c) { return c == '_' || is_letter_or_digit(c); }) &&
         !is_reserved(name);
}

std::string camel_case(std::string_view text) {
  std::string result;
  bool starts_word = true;
  for (const char character : text) {
    if (is_letter_or_digit(character)) {
      result += starts_word ? static_cast<char>(std::toupper(character)) : character;
    }
    starts_word = !is_letter_or_digit(character);
  }
  return result;
}

std::string NameScope::claim(std::string wanted) {
  while (is_reserved(wanted) || !taken_.insert(wanted).second) wanted += '_';
  // Macros nearly always have a capital at their start, or an underscore.
  if (wanted.front() == '_' || std::isupper(static_cast<unsigned char>(wanted.front())) != 0)
    possible_macros_.insert(wanted);
  return wanted;
}

}  // namespace clade::cli
