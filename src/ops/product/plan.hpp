#pragma once

#include <string>
#include <vector>

#include "ops/hardware.hpp"
#include "ops/product/product.hpp"
#include "ops/routine.hpp"

namespace clade::ops {

/// What a product's kernel does with its sums.
struct Finish {
  /// Source that stands before cl/problem.cl, starting with the compiler's prelude.
  std::string library;
  /// Source that stands after it, and defines what cl/output.cl asks for.
  std::string source;
  /// For `FINISH_PARAMETERS`.
  std::vector<Parameter> parameters;
};

/// Chooses a kernel by the product's shape. The factors are slots 0 and 1.
[[nodiscard]] Routine plan_product(const Product& product, const Finish& finish,
                                   const Hardware& hardware);

}  // namespace clade::ops
