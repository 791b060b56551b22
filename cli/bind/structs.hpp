#pragma once

#include <clade/program/struct_layout.hpp>

#include "bind/cpp_text.hpp"

#include <map>

namespace clade::cli {

/// Writes OpenCL C's structs as members of a C++ class.
class StructWriter {
 public:
  /// The structs get their names from `scope`.
  StructWriter(NameScope& scope, std::set<std::string>& possible_macros)
      : scope_(scope), possible_macros_(possible_macros) {}

  /// The C++ name of a struct. The first call for a struct writes its definition, after those of
  /// its members. An anonymous struct gets the name `unnamed`.
  std::string name_of(const StructLayout& layout, const std::string& unnamed = "Unnamed");

  /// The definitions so far, with assertions of their layouts.
  [[nodiscard]] const std::string& text() const noexcept { return text_; }
  [[nodiscard]] std::set<std::string> names() const;

 private:
  void write(const StructLayout& layout, const std::string& name,
             const std::vector<std::string>& types, std::uint64_t digest);

  NameScope& scope_;
  std::set<std::string>& possible_macros_;
  /// By the name in OpenCL C and the digest of the layout.
  std::map<std::pair<std::string, std::uint64_t>, std::string> written_;
  std::string text_;
};

}  // namespace clade::cli
