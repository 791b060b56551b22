#pragma once

#include <clade/io/host_array.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Numbers as text, the same in every locale.
namespace clade::cli {

/// A whole number from 0, such as "1000" or "1e3".
[[nodiscard]] std::optional<std::size_t> parse_count(std::string_view text);

/// One to three sizes, as "640x480" or "640,480". "65,536" could as well be one number, so it is
/// accepted only if it gives exactly the `expected` number of sizes.
[[nodiscard]] std::vector<std::size_t> parse_sizes(std::string_view text, std::size_t expected = 1);

/// "1,2.5,-3e2" as a list of `dtype`, which must hold each number. Brackets give a shape, so that
/// all that `format_numbers` writes reads back.
[[nodiscard]] HostArray parse_numbers(std::string_view text, DType dtype);

/// "[[1.0,2.0],[3.0,4.0]]", with the fewest digits that read back exactly.
[[nodiscard]] std::string format_numbers(const HostArray& array);

}  // namespace clade::cli
