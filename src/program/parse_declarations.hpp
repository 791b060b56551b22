#pragma once

#include <clade/program/declarations.hpp>

#include "program/tokens.hpp"

#include <span>

namespace clade::detail {

/// The kernels and structs among preprocessed tokens. A declaration that cannot be read is skipped.
[[nodiscard]] Declarations parse_declarations(std::span<const Token> tokens);

}  // namespace clade::detail
