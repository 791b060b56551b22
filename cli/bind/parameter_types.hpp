#pragma once

#include <clade/program/signature.hpp>

#include <string>

namespace clade::cli {

/// The C++ type by which a bound function takes a kernel's parameter.
struct BoundType {
  std::string spelling;
  bool is_taken = false;  ///< It is from `clade::takes`, and gives its `argument()`.
};

/// `struct_name` is that of the C++ struct for its data, or empty.
[[nodiscard]] BoundType bound_type(const Parameter& parameter, const std::string& struct_name);

/// Such as "float" or "clade::UInt4".
[[nodiscard]] std::string element_spelling(ElementType type);

}  // namespace clade::cli
