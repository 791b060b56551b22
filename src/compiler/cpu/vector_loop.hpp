#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "compiler/emit/writer.hpp"

namespace clade::compiler::cpu {

/// Writes a loop of `counter` from `first` up to `end`, with the coordinates of its `indices` in
/// scope for `body`.
///
/// The range tests of a stencil, a padding or a roll cost more than its arithmetic. So in a large
/// kernel that has some, the loop is split where their outcomes change. Between those places a
/// second copy of the body takes whole vectors, with no test.
void emit_vector_loop(Writer& out, const std::vector<LoopIndex>& indices, std::string_view counter,
                      std::string_view first, std::string_view end,
                      const std::function<void()>& body);

}  // namespace clade::compiler::cpu
