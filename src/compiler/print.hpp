#pragma once

#include <string>
#include <string_view>

#include "compiler/fused_kernel.hpp"

namespace clade::compiler {

[[nodiscard]] std::string_view to_string(Kind kind) noexcept;
[[nodiscard]] std::string_view to_string(Effect effect) noexcept;

/// The IR as text: a line for the domain, and one for each buffer, value and store. `%3` is a
/// value, `b1` a buffer and `t7` a node of the graph. It prints broken IR too.
[[nodiscard]] std::string to_string(const FusedKernel& kernel);

}  // namespace clade::compiler
