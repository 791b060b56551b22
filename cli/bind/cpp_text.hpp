#pragma once

#include <set>
#include <string>
#include <string_view>

// Users' names and texts as C++.
namespace clade::cli {

/// A string literal of exactly these bytes, in plain ASCII.
[[nodiscard]] std::string string_literal(std::string_view bytes);

/// Whether C++ code may declare this name: it is an identifier, and no keyword or common macro.
[[nodiscard]] bool is_free_identifier(std::string_view name);

/// "EdgeBlur" for "edge_blur" or "edge-blur": only the ASCII letters and digits remain.
[[nodiscard]] std::string camel_case(std::string_view text);

/// The names in use in one scope.
class NameScope {
 public:
  /// `possible_macros` collects the claimed names that some header may have defined as a macro.
  NameScope(std::set<std::string> taken, std::set<std::string>& possible_macros)
      : taken_(std::move(taken)), possible_macros_(possible_macros) {}

  /// `wanted`, with underscores after it until it is free. It is then taken.
  [[nodiscard]] std::string claim(std::string wanted);

 private:
  std::set<std::string> taken_;
  std::set<std::string>& possible_macros_;
};

}  // namespace clade::cli
