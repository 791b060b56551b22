#include <clade/base/error.hpp>

#include "input/fuzz/targets.hpp"
#include "program/inline_includes.hpp"

#include <algorithm>

namespace clade::fuzz {
namespace {

// Small enough that an input which reaches them is still quick.
constexpr detail::InliningLimits small_limits{
    .include_depth = 8, .bytes = 16'000, .repeated_bytes = 2000, .macros_times_branches = 4000};

// The files are all in memory, so no name in the input leads to the disk.
detail::InlinedText inlined(std::string_view input) {
  detail::Source source{.parts = {detail::make_source_text("main.cl", take_part(input))}};
  for (const char* name : {"a.h", "b.h", "d/c.h"}) {
    source.headers.push_back(detail::make_source_text(name, take_part(input)));
  }
  detail::IncludeSearch search(source, {});
  return inline_includes(source.parts, search, "", small_limits);
}

std::string with_crlf(std::string_view text) {
  std::string result;
  for (const char letter : text) {
    if (letter == '\n' && !result.ends_with('\r')) result += '\r';
    result += letter;
  }
  return result;
}

}  // namespace

/// The texts of `main.cl`, `a.h`, `b.h` and `d/c.h`.
bool includes(std::string_view input) {
  require(detail::on_one_line(input).find_first_of("\r\n") == std::string::npos,
          "a define's value stays on its line");
  detail::InlinedText result;
  if (!accepts<Error>([&] { result = inlined(input); })) return false;
  require(inlined(with_crlf(input)).text == result.text, "line ends make no difference");
  const detail::Outline outline = detail::outline_of(result.text);
  require(!result.is_whole || std::ranges::none_of(outline.directives, detail::includes_file),
          "a text that is cached as whole includes nothing");
  require(!outline.ends_in_comment, "no comment is left open");
  return true;
}

}  // namespace clade::fuzz
