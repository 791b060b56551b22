#include <clade/base/error.hpp>
#include <clade/program/source_file.hpp>

#include "program/assemble.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <set>

namespace clade {
namespace {

using detail::IncludeSearch;
using detail::SharedText;

/// Finds the includes in branches that a build with other options may take.
void search_all_branches(const SharedText& root, IncludeSearch& search) {
  std::set<SharedText> searched;
  const auto search_in = [&](const SharedText& file) {
    if (!searched.insert(file).second) return;
    for (const detail::Directive& directive : file->outline.directives) {
      if (!includes_file(directive)) continue;
      if (const auto name = header_name_of(directive)) search.find(*name, file);
    }
  };
  search_in(root);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
  for (std::size_t index = 0; index < search.found().size(); ++index) {
    search_in(SharedText(search.found()[index].header));
  }
}

}  // namespace

std::vector<SourceFile> read_with_includes(const std::string& path, const BuildOptions& options) {
  const SharedText root = detail::read_source_text(path, path);
  const detail::Source source{.parts = {root}};
  IncludeSearch search(source, options);
  if (!assemble(source, options, search).is_self_contained) {
    throw ArgumentError(fmt::format(
        "read \"{}\" with its includes: only a compiler can tell which file one of them names; "
        "spell the name out, or give it with a plain define",
        path));
  }
  search_all_branches(root, search);

  std::vector<SharedText> texts{root};
  std::vector<SourceFile> files{
      {std::filesystem::path(path).filename().string(), root->text, root->path}};
  for (std::size_t index = 0; index < files.size(); ++index) {
    for (const IncludeSearch::Found& found : search.found()) {
      if (found.includer != texts[index] || !found.header->problem.empty()) continue;
      if (search.is_library(found.header)) continue;
      const std::string name =
          detail::name_beside(found.is_beside ? files[index].name : "", found.name.path);
      const auto namesake = std::ranges::find(files, name, &SourceFile::name);
      if (namesake == files.end()) {
        // A cycle through ".." would otherwise yield ever longer names.
        if (std::ranges::count(texts, found.header) > 8) continue;
        texts.push_back(found.header);
        files.push_back({name, found.header->text, found.header->path});
      } else if (namesake->text != found.header->text) {
        throw ArgumentError(fmt::format(
            R"(read "{}" with its includes: "{}" and "{}" are both included as "{}"; rename one)",
            path, namesake->path, found.header->path, name));
      }
    }
  }
  return files;
}

}  // namespace clade
