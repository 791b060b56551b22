#pragma once

#include <clade/program/signature.hpp>

#include <optional>
#include <string_view>

// What the names that drivers give to parameters' types mean.
namespace clade::detail {

/// The name of the parameter's type or, for a pointer, of what it points to.
[[nodiscard]] std::string_view element_type_name(const Parameter& parameter);

/// The type that OpenCL C itself has under this name. `void` is untyped.
[[nodiscard]] std::optional<ElementType> named_element_type(std::string_view name);

}  // namespace clade::detail
