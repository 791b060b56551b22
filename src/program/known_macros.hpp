#pragma once

#include "program/directives.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace clade::detail {

/// What is certain about macros at one point of a source, whatever the driver has predefined.
///
/// The driver's preprocessor decides every conditional. This follows all the branches that it may
/// take, only to tell which includes cannot be reached, and so need not be inlined.
class KnownMacros {
 public:
  /// False in a branch that no driver takes.
  [[nodiscard]] bool is_reachable() const noexcept { return now_.has_value(); }
  /// Empty if that depends on the driver.
  [[nodiscard]] std::optional<bool> is_defined(std::string_view macro) const;
  /// What follows the name in the macro's definition, if that is certain.
  [[nodiscard]] std::optional<std::string> value_of(std::string_view macro) const;

  /// The macros so far times the branches so far, which bounds the work of following them.
  [[nodiscard]] std::size_t macros_times_branches() const noexcept {
    return initial_.size() * branches_;
  }

  /// Declares a macro that nothing outside the source defines.
  void declare_private(std::string_view macro);
  void define(std::string_view macro, std::optional<std::string_view> value = std::nullopt);
  void undefine(std::string_view macro);
  /// For a directive that may change any macro but the private ones.
  void forget();

  /// For an `#error`: nothing after it is reached.
  void end_path() noexcept { now_.reset(); }

  void open_conditional(const Condition& condition);
  void next_branch(const Condition& condition);
  void close_conditional();

 private:
  /// One of the constants below, or `first_value` plus an index into `values_`.
  using Fact = std::uint32_t;
  static constexpr Fact unknown = 0;
  static constexpr Fact undefined = 1;
  static constexpr Fact defined = 2;
  static constexpr Fact first_value = 3;

  /// A fact for each macro, with those beyond its end as in `initial_`. Empty if unreachable.
  using State = std::optional<std::vector<Fact>>;

  struct Conditional {
    State untaken;  ///< If none of the branches so far is taken.
    State taken;    ///< At the end of one of them.
  };

  [[nodiscard]] Fact fact_of(const State& state, std::string_view macro) const;
  std::size_t index_of(std::string_view macro);
  void complete(std::vector<Fact>& facts) const;
  void set(State& state, std::string_view macro, Fact fact);
  [[nodiscard]] State assuming(State state, const Condition& condition, bool holds);
  [[nodiscard]] State either(State left, State right) const;

  std::map<std::string, std::size_t, std::less<>> indices_;
  std::vector<Fact> initial_;
  std::vector<std::string> values_;
  State now_{std::in_place};
  std::vector<Conditional> open_;
  std::size_t branches_ = 0;
};

}  // namespace clade::detail
