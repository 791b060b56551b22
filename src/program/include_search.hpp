#pragma once

#include <clade/program/build_options.hpp>

#include "program/source.hpp"

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace clade::detail {

/// The operand of an `#include`.
struct HeaderName {
  std::string path;
  bool is_angled = false;
};

/// The name in `"a.h"` or `<a.h>`; nothing for other text.
[[nodiscard]] std::optional<HeaderName> parse_header_name(std::string_view operand);

/// The name that an `#include` or `#import` spells out; nothing if a macro gives it.
[[nodiscard]] std::optional<HeaderName> header_name_of(const Directive& directive);

/// A build's flags, with the folders of `-I` taken out.
struct SplitFlags {
  std::vector<std::string> include_dirs;
  std::string others;
};

[[nodiscard]] SplitFlags split_flags(const BuildOptions& options);

/// A `-D` or a `-U` among the driver's options.
struct MacroFlag {
  std::string name;
  /// What would follow the name in a `#define`; nothing for `-U`.
  std::optional<std::string> definition;
};

[[nodiscard]] std::vector<MacroFlag> macro_flags(std::string_view flags);

/// Finds the headers of one build, and reads each file once.
class IncludeSearch {
 public:
  /// An include that was found.
  struct Found {
    SharedText includer;
    HeaderName name;
    SharedText header;
    bool is_beside = false;
  };

  IncludeSearch(const Source& source, const BuildOptions& options);

  /// Looks beside the includer, among Clade's kernel libraries, among embedded headers, and in the
  /// include folders. For a name in angle brackets the first comes last. Null if there is none.
  SharedText find(const HeaderName& name, const SharedText& includer);

  /// Finds the headers of a file, and theirs, also in branches that only other options would take.
  void search_all_branches(const SharedText& root);

  /// Whether a header that was found is one of Clade's kernel libraries.
  [[nodiscard]] bool is_library(const SharedText& header) const;

  /// The places where `find` looks, for a message.
  [[nodiscard]] std::string places(const SourceText& includer) const;

  [[nodiscard]] const std::vector<std::string>& folders() const noexcept { return folders_; }
  /// Each distinct include so far, in order.
  [[nodiscard]] const std::vector<Found>& found() const noexcept { return found_; }

 private:
  SharedText find_beside(const std::string& name, const SourceText& includer);
  SharedText find_elsewhere(const std::string& name);
  SharedText find_library(const std::string& name);
  [[nodiscard]] SharedText find_embedded(const std::string& name) const;
  SharedText find_on_disk(const std::string& name, const std::string& path);

  std::vector<std::string> folders_;
  std::map<std::string, SharedText> libraries_;
  std::map<std::string, SharedText> embedded_;
  std::map<std::string, SharedText> files_;  // By canonical path.
  std::map<std::tuple<const SourceText*, std::string, bool>, SharedText> answers_;
  std::vector<Found> found_;
};

/// `name`, as seen from the folder that holds `neighbour`.
[[nodiscard]] std::string name_beside(const std::string& neighbour, const std::string& name);

}  // namespace clade::detail
