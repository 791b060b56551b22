#pragma once

#include <string>
#include <vector>

#include "ops/fused.hpp"
#include "ops/hardware.hpp"
#include "ops/product/product.hpp"
#include "ops/routine.hpp"

namespace clade::ops {

/// What a product's kernel does with its sums.
struct ProductEpilogue {
  /// Its definitions start with the compiler's prelude.
  Fused fused;
  /// Source that stands after cl/problem.cl, and defines what cl/output.cl asks for.
  std::string source;
  /// For `EPILOGUE_PARAMETERS`.
  std::vector<Parameter> parameters;
};

/// Hands the sums to a formula on tensors. The steps are those between positions in the result.
[[nodiscard]] ProductEpilogue fused_epilogue(const Fused& fused, DType dtype, Size columns,
                                             Size batch_step, Size row_step);

/// Chooses a kernel by the product's shape. The operands are slots 0 and 1.
[[nodiscard]] Routine plan_product(const Product& product, const ProductEpilogue& epilogue,
                                   const Hardware& hardware);

}  // namespace clade::ops
