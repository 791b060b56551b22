#pragma once

#include <clade/raw/version.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Reading the text that drivers answer with.
namespace clade::detail {

[[nodiscard]] std::string_view trimmed(std::string_view text);

/// The parts between separators that are not empty, in alphabetical order.
[[nodiscard]] std::vector<std::string> sorted_list(std::string_view text, char separator);

/// The number that is the whole of `text`, if it is one.
[[nodiscard]] std::optional<std::size_t> parse_index(std::string_view text);

/// The version in "OpenCL 3.0 and any more"; 0.0 if the text has another form.
[[nodiscard]] raw::Version parse_version(std::string_view text);

}  // namespace clade::detail
