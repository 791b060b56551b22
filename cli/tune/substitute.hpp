#pragma once

#include <clade/runtime/kernel_setting.hpp>

#include <set>
#include <string>
#include <string_view>

namespace clade::cli {

/// Replaces each of the `tried` macros, and each product or quotient of them and whole numbers such
/// as "1024/TILE", by its value. A quotient is rounded up. Throws `Error` if the setting lacks one.
[[nodiscard]] std::string substituted(std::string_view text,
                                      const std::set<std::string, std::less<>>& tried,
                                      const KernelSetting& setting);

}  // namespace clade::cli
