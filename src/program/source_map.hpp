#pragma once

#include "program/source.hpp"

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace clade::detail {

/// A line of one of the user's files.
struct SourceLine {
  SharedText file;
  std::size_t number = 0;

  /// Empty if the file has no such line.
  [[nodiscard]] std::string_view text() const;
};

/// Tells where the lines of an assembled text came from.
class SourceMap {
 public:
  /// From this line of the assembled text on, the lines are those from `origin` on.
  void add(std::size_t assembled_line, SourceLine origin);

  [[nodiscard]] std::optional<SourceLine> find_assembled(std::size_t line) const;
  [[nodiscard]] std::optional<SourceLine> find_named(std::string_view name, std::size_t line) const;

 private:
  struct Run {
    std::size_t assembled_line;
    SourceLine origin;
  };

  std::vector<Run> runs_;
};

}  // namespace clade::detail
