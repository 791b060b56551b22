#pragma once

#include <clade/program/signature.hpp>

#include "program/type_probe.hpp"

#include <optional>
#include <string_view>

// What the names that drivers give to parameters' types mean.
namespace clade::detail {

/// The name of the parameter's type or, for a pointer, of what it points to.
[[nodiscard]] std::string_view element_type_name(const Parameter& parameter);

/// The type that OpenCL C itself has under this name. `void` is untyped.
[[nodiscard]] std::optional<ElementType> named_element_type(std::string_view name);

/// "read_only" and so on.
[[nodiscard]] std::string_view access_qualifier(MemoryAccess access);

/// Fills in what follows if `name` is one of OpenCL C's own types.
void apply_type_name(Parameter& parameter, std::string_view name);

/// The same, from the compiler's answer for the parameter's typedef or struct.
void apply_probed_type(Parameter& parameter, const ProbedType& type);

/// Whether the driver gave a name for the type of the data, but its meaning is not known.
[[nodiscard]] inline bool is_unresolved(const Parameter& parameter) noexcept {
  return !parameter.element_type &&
         (parameter.kind == ParameterKind::value || parameter.kind == ParameterKind::pointer ||
          parameter.kind == ParameterKind::pipe);
}

}  // namespace clade::detail
