#pragma once

#include <string_view>

namespace clade {

/// The version of the Clade library in use, as "major.minor.patch".
[[nodiscard]] std::string_view library_version() noexcept;

}  // namespace clade
