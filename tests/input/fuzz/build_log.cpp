#include <clade/base/error.hpp>

#include "input/fuzz/targets.hpp"
#include "program/rewrite_log.hpp"

#include <fmt/core.h>

namespace clade::fuzz {

/// A compiler's log, and then the text of the file `k.cl` that it speaks of.
bool build_log(std::string_view input) {
  const std::string_view log = take_part(input);
  detail::SharedText file;
  if (!accepts<ArgumentError>([&] { file = detail::make_source_text("k.cl", input); }))
    return false;
  detail::SourceMap map;
  map.add(2, {file, 1});
  map.add(5, {file, 2});
  // Two lines keep the last finding apart from what may be taken for an excerpt.
  const std::string whole = fmt::format("{}\nend\nend\nerror: k.cl:1:1: last\n", log);
  for (const char* const name : {"", "<kernel>", "input.cl"}) {
    const std::string text = rewrite_log(whole, map, {.assembled_file_name = name});
    require(text.find("k.cl:1:1: error: last") != std::string::npos, "no finding is lost");
  }
  return true;
}

}  // namespace clade::fuzz
