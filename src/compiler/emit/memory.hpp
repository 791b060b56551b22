#pragma once

#include <span>
#include <string>

#include "compiler/emit/writer.hpp"

namespace clade::compiler {

/// The expression for a load. It never reads outside its buffer.
[[nodiscard]] std::string load_expression(Writer& out, ValueId id);

/// Writes the live lanes of a value. The value and the address must be defined.
void emit_store(Writer& out, const Store& store);
void emit_each_store(Writer& out, std::span<const Store> stores);

}  // namespace clade::compiler
