#pragma once

#include <clade/program/declarations.hpp>

#include "program/assemble.hpp"
#include "program/tokens.hpp"

#include <string>
#include <vector>

namespace clade::detail {

/// A source after its conditionals and macros.
struct Preprocessed {
  /// A `#pragma pack(...)` stays among them, as `_Pragma`.
  std::vector<Token> tokens;
  /// The text of the first `#error` that was reached, if any.
  std::optional<std::string> error;
};

/// Preprocesses as a device with these extensions would. Code whose macros cannot be expanded stays
/// as it is, and a condition that cannot be computed is false.
[[nodiscard]] Preprocessed preprocess(const CompilerInput& input,
                                      const HasExtension& has_extension);

/// The whole number that a macro stands for at the end of the source, if any.
[[nodiscard]] std::optional<std::int64_t> macro_number(const CompilerInput& input,
                                                       const HasExtension& has_extension,
                                                       const std::string& name);

}  // namespace clade::detail
