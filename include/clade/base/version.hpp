#pragma once

#include <string_view>

// The version of these headers, for `#if`. The build takes its own from here.
// NOLINTBEGIN(modernize-macro-to-enum)
#define CLADE_VERSION_MAJOR 0
#define CLADE_VERSION_MINOR 2
#define CLADE_VERSION_PATCH 0
// NOLINTEND(modernize-macro-to-enum)

namespace clade {

/// The version of the Clade library in use, as "major.minor.patch".
[[nodiscard]] std::string_view library_version() noexcept;

}  // namespace clade
