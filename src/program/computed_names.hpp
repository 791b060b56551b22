#pragma once

#include "program/expand_macros.hpp"
#include "program/include_search.hpp"

#include <map>
#include <set>

namespace clade::detail {

/// A header that the operand of an `#include` may expand to.
struct ComputedName {
  HeaderName name;
  /// The condition of an `#if` that holds just when it does; empty if it always does.
  std::string condition;
};

/// The definitions that a source has given its macros so far.
///
/// Which one is in force may depend on a conditional that only the driver can decide, and `#if`
/// cannot compare texts. So each definition of a macro in `marked` is followed by that of a marker,
/// which holds its number.
class MacroDefinitions {
 public:
  using CertainMeaning = std::function<std::optional<MacroMeaning>(const std::string&)>;

  /// `possible_names` adds to `marked`, and the source must then be gone through again.
  explicit MacroDefinitions(std::set<std::string>& marked) : marked_(marked) {}

  /// Takes note of a directive, and gives the lines that must follow it, if any.
  [[nodiscard]] std::string note(const Directive& directive);

  /// Every header that `operand` may name; empty if that cannot be determined. If `certain` has no
  /// answer for a word, each of its definitions so far is tried, and also its being undefined.
  [[nodiscard]] std::vector<ComputedName> possible_names(std::string_view operand,
                                                         const CertainMeaning& certain);

 private:
  /// For each word of uncertain meaning, the number of its definition from 1, or 0 for none.
  using Choices = std::map<std::string, std::size_t>;

  [[nodiscard]] std::string condition_for(const Choices& choices);

  std::set<std::string>& marked_;
  std::map<std::string, std::vector<std::string>> definitions_;
  bool has_popped_ = false;
};

}  // namespace clade::detail
