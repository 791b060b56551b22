#include "program/include_search.hpp"

#include "base/path.hpp"
#include "program/kernel_libraries.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>

namespace clade::detail {
namespace {

namespace fs = std::filesystem;

HeaderName portable_header_name(std::string_view path, bool is_angled) {
  HeaderName name{.path = std::string(path), .is_angled = is_angled};
  std::ranges::replace(name.path, '\\', '/');
  return name;
}

/// Splits at spaces that are not between double quotes.
std::vector<std::string> flag_words(const std::vector<std::string>& flags) {
  std::vector<std::string> words;
  for (const std::string& text : flags) {
    bool is_quoted = false;
    words.emplace_back();
    for (const char letter : text) {
      if (letter == '"') is_quoted = !is_quoted;
      if (!is_quoted && std::string_view(" \t\r\n").find(letter) != std::string_view::npos) {
        words.emplace_back();
      } else {
        words.back() += letter;
      }
    }
  }
  std::erase(words, "");
  return words;
}

std::string canonical_path(const std::string& path) {
  std::error_code error;
  const fs::path canonical = fs::canonical(to_path(path), error);
  return error || !fs::is_regular_file(canonical, error) ? std::string() : path_text(canonical);
}

}  // namespace

std::optional<HeaderName> parse_header_name(std::string_view operand) {
  const bool is_angled = operand.starts_with('<');
  if (!is_angled && !operand.starts_with('"')) return std::nullopt;
  const std::size_t end = operand.find(is_angled ? '>' : '"', 1);
  if (end == std::string_view::npos) return std::nullopt;
  return portable_header_name(operand.substr(1, end - 1), is_angled);
}

std::optional<HeaderName> header_name_of(const Directive& directive) {
  if (auto name = parse_header_name(directive.rest)) return name;
  // jMonkeyEngine lets the quotes be left out.
  if (directive.name == "import" && leading_word(directive.rest) != directive.rest) {
    return portable_header_name(directive.rest, false);
  }
  return std::nullopt;
}

SplitFlags split_flags(const BuildOptions& options) {
  SplitFlags flags;
  const std::vector<std::string> words = flag_words(options.flags());
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (!word->starts_with("-I")) {
      flags.others += ' ' + *word;
      continue;
    }
    std::string folder = *word == "-I" && word + 1 != words.end() ? *++word : word->substr(2);
    std::erase(folder, '"');
    flags.include_dirs.push_back(std::move(folder));
  }
  return flags;
}

std::vector<MacroFlag> macro_flags(std::string_view flags) {
  std::vector<MacroFlag> macros;
  const std::vector<std::string> words = flag_words({std::string(flags)});
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (!word->starts_with("-D") && !word->starts_with("-U")) continue;
    const bool defines = word->starts_with("-D");
    std::string macro = word->size() == 2 && word + 1 != words.end() ? *++word : word->substr(2);
    const std::size_t equals = macro.find('=');
    if (equals == std::string::npos) {
      macro += " 1";
    } else {
      macro[equals] = ' ';
    }
    const std::string name(leading_word(macro));
    macros.push_back({name, defines ? std::optional(macro.substr(name.size())) : std::nullopt});
  }
  return macros;
}

std::string name_beside(const std::string& neighbour, const std::string& name) {
  return generic_path_text((to_path(neighbour).parent_path() / to_path(name)).lexically_normal());
}

IncludeSearch::IncludeSearch(const Source& source, const BuildOptions& options)
    : folders_(options.include_dirs()) {
  for (std::string& folder : split_flags(options).include_dirs) {
    folders_.push_back(std::move(folder));
  }
  for (const auto& [name, text] : options.headers()) {
    embedded_.emplace(name_beside({}, name), make_source_text(name, text));
  }
  for (const SharedText& header : source.headers) {
    embedded_.emplace(name_beside({}, header->name), header);
  }
  for (const SharedText& part : source.parts) {
    if (!part->path.empty()) files_.emplace(canonical_path(part->path), part);
  }
}

SharedText IncludeSearch::find(const HeaderName& name, const SharedText& includer) {
  const std::tuple question(includer.get(), name.path, name.is_angled);
  if (const auto known = answers_.find(question); known != answers_.end()) return known->second;

  SharedText header = name.is_angled ? find_elsewhere(name.path) : nullptr;
  bool is_beside = false;
  if (!header) {
    header = find_beside(name.path, *includer);
    is_beside = header != nullptr;
  }
  if (!header && !name.is_angled) header = find_elsewhere(name.path);
  if (!header && includer->name == unnamed_source) header = find_on_disk(name.path, name.path);
  if (header) found_.push_back({includer, name, header, is_beside});
  answers_.emplace(question, header);
  return header;
}

void IncludeSearch::search_all_branches(const SharedText& root) {
  std::set<SharedText> searched;
  const auto search_in = [&](const SharedText& file) {
    if (!searched.insert(file).second) return;
    for (const Directive& directive : file->outline.directives) {
      if (!includes_file(directive)) continue;
      if (const auto name = header_name_of(directive)) find(*name, file);
    }
  };
  search_in(root);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
  for (std::size_t index = 0; index < found_.size(); ++index)
    search_in(SharedText(found_[index].header));
}

std::string IncludeSearch::places(const SourceText& includer) const {
  std::vector<std::string> places;
  if (!includer.path.empty()) places.push_back("beside " + includer.name);
  if (!embedded_.empty()) places.emplace_back("among the embedded headers");
  for (const std::string& folder : folders_) places.push_back("in " + folder);
  if (includer.name == unnamed_source) places.emplace_back("in the working folder");
  return places.empty() ? "nowhere" : fmt::format("{}", fmt::join(places, ", "));
}

SharedText IncludeSearch::find_beside(const std::string& name, const SourceText& includer) {
  const std::string neighbour = name_beside(includer.name, name);
  if (includer.path.empty()) return find_embedded(neighbour);
  // The path is not normalised, since ".." after a link leads to the parent of its target.
  return find_on_disk(neighbour, path_text(to_path(includer.path).parent_path() / to_path(name)));
}

SharedText IncludeSearch::find_elsewhere(const std::string& name) {
  if (SharedText header = find_library(name)) return header;
  if (SharedText header = find_embedded(name_beside({}, name))) return header;
  for (const std::string& folder : folders_) {
    const fs::path path = to_path(folder) / to_path(name);
    if (auto header = find_on_disk(name_beside({}, path_text(path)), path_text(path)))
      return header;
  }
  return nullptr;
}

SharedText IncludeSearch::find_library(const std::string& name) {
  SharedText& library = libraries_[name];
  if (!library) library = kernel_library(name);
  return library;
}

bool IncludeSearch::is_library(const SharedText& header) const {
  const auto found = libraries_.find(header->name);
  return found != libraries_.end() && found->second == header;
}

SharedText IncludeSearch::find_embedded(const std::string& name) const {
  const auto found = embedded_.find(name);
  return found == embedded_.end() ? nullptr : found->second;
}

SharedText IncludeSearch::find_on_disk(const std::string& name, const std::string& path) {
  const std::string canonical = canonical_path(path);
  if (canonical.empty()) return nullptr;
  SharedText& file = files_[canonical];
  if (!file) file = read_header_text(name, path);
  return file;
}

}  // namespace clade::detail
