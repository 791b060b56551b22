#pragma once

#include <clade/io/host_array.hpp>

#include <optional>
#include <string_view>

namespace clade::cli {

/// Parses a C literal into a scalar of `dtype`, whatever the locale. The result is empty if the
/// text is not a number, and it throws `UsageError` if `dtype` cannot hold it. Only a number with a
/// point or an exponent may be rounded, and never to 0 or infinity.
[[nodiscard]] std::optional<HostArray> parse_literal(std::string_view text, DType dtype);

}  // namespace clade::cli
