#pragma once

#include <clade/raw/version.hpp>

#include <string_view>

namespace clade::detail {

/// The version in "OpenCL 3.0 and any more"; 0.0 if the text has another form.
[[nodiscard]] raw::Version parse_version(std::string_view text);

}  // namespace clade::detail
