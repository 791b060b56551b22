#pragma once

#include <string>
#include <vector>

#include "ops/fused.hpp"
#include "ops/hardware.hpp"
#include "ops/product/product.hpp"
#include "ops/routine.hpp"

namespace clade::ops {

/// What a product's kernel does with its sums.
struct Finish {
  /// Its definitions start with the compiler's prelude.
  Fused fused;
  /// Source that stands after cl/problem.cl, and defines what cl/output.cl asks for.
  std::string source;
  /// For `FINISH_PARAMETERS`.
  std::vector<Parameter> parameters;
};

/// Chooses a kernel by the product's shape. The factors are slots 0 and 1.
[[nodiscard]] Routine plan_product(const Product& product, const Finish& finish,
                                   const Hardware& hardware);

}  // namespace clade::ops
