#pragma once

#include <fmt/core.h>

#include <concepts>
#include <string>
#include <string_view>

namespace clade::detail {

/// "1 kernel", "2 kernels".
[[nodiscard]] std::string counted(std::integral auto count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace clade::detail
