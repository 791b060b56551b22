#pragma once

#include <clade/program/signature.hpp>

#include <string>

namespace clade::cli {

/// The C++ type by which a bound function takes a kernel's parameter.
struct BoundType {
  std::string spelling;
  bool is_taken = false;  ///< It is from `clade::takes`, and gives its `argument()`.
};

[[nodiscard]] BoundType bound_type(const Parameter& parameter);

}  // namespace clade::cli
