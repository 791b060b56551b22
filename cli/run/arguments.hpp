#pragma once

#include "run/parse_value.hpp"

#include <span>
#include <string_view>
#include <utility>
#include <vector>

// Matches the words of a command line to a kernel's parameters.
namespace clade::cli {

/// The position of the parameter that a name or a number stands for.
[[nodiscard]] std::size_t find_parameter(const Signature& signature, std::string_view name);

/// Splits "ARG=TEXT" into its two parts.
[[nodiscard]] std::pair<std::string_view, std::string_view> split_assignment(
    const Signature& signature, std::string_view word);

/// One value for each parameter, in order, from words of the form "ARG=VALUE".
[[nodiscard]] std::vector<Value> parse_arguments(const Signature& signature,
                                                 std::span<const std::string> words,
                                                 const ValueContext& context);

}  // namespace clade::cli
