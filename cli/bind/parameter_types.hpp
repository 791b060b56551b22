#pragma once

#include <clade/program/signature.hpp>

#include <string>

namespace clade::cli {

/// The C++ type by which a bound function takes a kernel's parameter.
struct BoundType {
  std::string spelling;
  bool is_adapter = false;  ///< Whether it is from `clade::takes`, and so has `argument()`.
};

/// `struct_name` names the C++ struct for the parameter's data; it is empty for other types.
[[nodiscard]] BoundType bound_type(const Parameter& parameter, const std::string& struct_name);

/// Such as "float" or "clade::UInt4".
[[nodiscard]] std::string element_spelling(ElementType type);

}  // namespace clade::cli
