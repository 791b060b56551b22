#include <clade/base/error.hpp>
#include <clade/program/source_file.hpp>

#include "base/path.hpp"
#include "program/assemble.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace clade {

using detail::IncludeSearch;
using detail::SharedText;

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
  search.search_all_branches(root);

  std::vector<SharedText> texts{root};
  std::vector<SourceFile> files{
      {detail::path_text(detail::to_path(path).filename()), root->text, root->path}};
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
