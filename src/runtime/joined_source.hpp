#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

namespace clade::detail {

/// The new names of kernels, functions and types, by their old ones.
using Renamings = std::map<std::string, std::string, std::less<>>;

/// The text of one program, made of several sources. With one source, it is just that source.
class JoinedSource {
 public:
  /// Appends the definitions that no earlier source has, and then the kernels. A kernel, function
  /// or type whose name is taken gets a suffix: `_v2`, `_v3` and so on. Their macros reach no later
  /// source. The strings must outlive this object.
  [[nodiscard]] Renamings add(std::span<const std::string> definitions, std::string_view kernels);

  [[nodiscard]] const std::string& text() const noexcept { return text_; }

 private:
  void append_lines(std::string_view lines);

  std::string text_;
  std::string end_of_macros_;
  std::unordered_set<std::string_view> definitions_;
  /// The names that are taken, each with the last number that was tried in its suffix.
  std::unordered_map<std::string, int> names_;
};

}  // namespace clade::detail
