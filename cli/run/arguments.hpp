#pragma once

#include <clade/device/device.hpp>
#include <clade/program/signature.hpp>

#include "run/tokens.hpp"
#include "run/value.hpp"

#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace clade::cli {

/// Marks a picture's path as standing for one value a pixel.
inline constexpr std::string_view grey_prefix = "grey:";

/// Takes `prefix` off the front of `text`, if it is there.
bool take_prefix(std::string_view& text, std::string_view prefix);

/// A path's extension in lower case, such as ".png".
[[nodiscard]] std::string file_extension(std::string_view path);

/// The position of the parameter that a name or a number stands for.
[[nodiscard]] std::size_t find_parameter(const Signature& signature, std::string_view name);

/// Splits "ARG=TEXT" into its two parts.
[[nodiscard]] std::pair<std::string_view, std::string_view> split_assignment(
    const Signature& signature, std::string_view word);

/// What reading a value depends on, besides its parameter.
struct ValueContext {
  Device device;
  Tokens tokens;
  std::uint64_t seed = 0;
};

/// The random numbers of each `position` are others.
[[nodiscard]] Value parse_value(const Parameter& parameter, std::string_view text,
                                const ValueContext& context, std::size_t position);

/// One value for each parameter, in order, from words of the form "ARG=VALUE".
[[nodiscard]] std::vector<Value> parse_arguments(const Signature& signature,
                                                 std::span<const std::string> words,
                                                 const ValueContext& context);

}  // namespace clade::cli
