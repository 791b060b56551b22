#include "program/assemble.hpp"

#include "base/path.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>

namespace clade::detail {
namespace {

SharedText defines_text(const BuildOptions& options) {
  std::string text;
  for (const auto& [name, value] : options.defines()) {
    // The comment keeps a last backslash from joining the next line to this one.
    text += fmt::format("#define {} {} /**/\n", name, on_one_line(value + " /**/"));
  }
  return make_source_text("<defines>", text);
}

/// Whether the options make the compiler read files, as `-include` and `-isystem` do.
bool name_files(std::string_view options) {
  constexpr std::array prefixes{" -i", " --include", " @"};
  return std::ranges::any_of(
      prefixes, [&](const char* prefix) { return options.find(prefix) != std::string::npos; });
}

std::string include_option(const std::string& folder) {
  return folder.find(' ') == std::string::npos ? " -I " + folder : " -I \"" + folder + '"';
}

std::string include_options(const Source& source, const IncludeSearch& search,
                            const InlinedText& inlined) {
  std::string options;
  for (const std::string& path : inlined.unresolved_includers) {
    options += include_option(path_text(to_path(path).parent_path()));
  }
  for (const SharedText& part : source.parts) {
    if (part->path.empty()) continue;
    options += include_option(path_text(to_path(part->path).parent_path()));
  }
  for (const std::string& folder : search.folders()) options += include_option(folder);
  return options;
}

}  // namespace

CompilerInput assemble(const Source& source, const BuildOptions& options) {
  IncludeSearch search(source, options);
  return assemble(source, options, search);
}

CompilerInput assemble(const Source& source, const BuildOptions& options, IncludeSearch& search) {
  std::vector<SharedText> parts = source.parts;
  if (!options.defines().empty()) parts.insert(parts.begin(), defines_text(options));
  const std::string flags = split_flags(options).others;
  InlinedText inlined = inline_includes(parts, search, flags);
  const bool is_self_contained = inlined.is_whole && !name_files(flags);
  if (!is_self_contained) {
    // A driver's own cache would overlook a change in the files that it reads for itself.
    inlined.text += fmt::format("#define __clade_built_at {}\n",
                                std::chrono::system_clock::now().time_since_epoch().count());
  }
  return {.text = std::move(inlined.text),
          .options = keep_argument_info + flags +
                     (is_self_contained ? std::string() : include_options(source, search, inlined)),
          .map = std::move(inlined.map),
          .is_self_contained = is_self_contained};
}

std::string options_with_defines(const BuildOptions& options) {
  std::string text = keep_argument_info;
  for (const std::string& folder : options.include_dirs()) text += include_option(folder);
  for (const std::string& flag : options.flags()) text += " " + flag;
  for (const auto& [name, value] : options.defines()) text += fmt::format(" -D {}={}", name, value);
  return text;
}

}  // namespace clade::detail
