#include "program/source_map.hpp"

#include "program/line_name.hpp"

#include <algorithm>

namespace clade::detail {

std::string_view SourceLine::text() const {
  std::string_view rest = file->text;
  for (std::size_t line = 1; line < number && !rest.empty(); ++line) {
    rest.remove_prefix(rest.find('\n') + 1);
  }
  return rest.substr(0, rest.find('\n'));
}

void SourceMap::add(std::size_t assembled_line, SourceLine origin) {
  runs_.push_back({assembled_line, std::move(origin)});
}

std::optional<SourceLine> SourceMap::find_assembled(std::size_t line) const {
  const auto after = std::ranges::upper_bound(runs_, line, {}, &Run::assembled_line);
  if (after == runs_.begin()) return std::nullopt;
  const Run& run = *(after - 1);
  return SourceLine{run.origin.file, run.origin.number + (line - run.assembled_line)};
}

std::optional<SourceLine> SourceMap::find_named(std::string_view name, std::size_t line) const {
  const auto found = std::ranges::find_if(
      runs_, [&](const Run& run) { return line_name(run.origin.file->name) == name; });
  if (found == runs_.end()) return std::nullopt;
  return SourceLine{found->origin.file, line};
}

}  // namespace clade::detail
