#pragma once

#include <clade/io/host_array.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Numbers as text, the same in every locale.
namespace clade::cli {

/// A whole number from 0, in decimal.
[[nodiscard]] std::optional<std::size_t> parse_count(std::string_view text);

/// One to three sizes, as "640,480" or "640x480".
[[nodiscard]] std::vector<std::size_t> parse_sizes(std::string_view text);

/// "1,2.5,-3e2" as a list of `dtype`, whose range each number must fit.
[[nodiscard]] HostArray parse_numbers(std::string_view text, DType dtype);

/// "[[1.0,2.0],[3.0,4.0]]", with the fewest digits that read back exactly.
[[nodiscard]] std::string format_numbers(const HostArray& array);

}  // namespace clade::cli
