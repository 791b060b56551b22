#pragma once

#include <clade/runtime/kernel_setting.hpp>

#include <set>
#include <string>
#include <string_view>

namespace clade::cli {

/// Replaces the `tried` macros by their values, and evaluates products and quotients that have one,
/// such as "1024/TILE". A quotient is rounded up. Throws `Error` if the setting lacks a macro.
[[nodiscard]] std::string substituted(std::string_view text,
                                      const std::set<std::string, std::less<>>& tried,
                                      const KernelSetting& setting);

}  // namespace clade::cli
