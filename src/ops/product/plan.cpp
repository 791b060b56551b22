#include "ops/product/plan.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "compiler/emit/expressions.hpp"
#include "ops/product/kernels.hpp"

namespace clade::ops {
namespace {

constexpr std::string_view fused_epilogue_source =
#include "ops/product/cl/fused_epilogue.cl.inc"
    ;

// A few vectors against a matrix whose memory runs along the sum.
bool is_dots(const Product& product) {
  if (product.window || product.inner < 64) return false;
  return (product.columns <= 4 && lies_along_inner(product, product.a)) ||
         (product.rows <= 2 && lies_along_inner(product, product.b));
}

// Whether too little is read twice for local memory to pay.
bool is_skinny(const Product& product) {
  if (min(product.rows, product.columns) <= 4 || product.inner < longest_slice) return true;
  // An empty image is all padding, and has no element to which a kernel could clamp its loads.
  if (product.window)
    return product.columns <= 16 || product.window->height * product.window->width == 0;
  return product.columns <= 16 && product.inner <= (product.rows <= 16 ? 1024 : 32);
}

// Whether ordinary tiles would leave most of a GPU idle, while each went through a long sum.
bool is_small(const ProductWriter& writer) {
  const Product& product = writer.product();
  const Hardware& hardware = writer.hardware();
  if (product.window || writer.reduces() || writer.value_bytes() > 4 ||
      !hardware.on_trial.empty() || hardware.target.max_group_size < 256 || product.inner < 128) {
    return false;
  }
  if (product.rows <= 4) return product.columns >= 8;
  return product.inner <= 4096 && writer.count_tiles(64, 64) <= hardware.target.device_width / 2 &&
         (!takes_tensor_cores(product, hardware) ||
          writer.count_tiles(16, 16) <= hardware.target.device_width);
}

bool is_streamed(const ProductWriter& writer) {
  const Product& product = writer.product();
  return !product.window && !writer.reduces() && product.rows <= 4 &&
         product.columns >= 4 * writer.width() && product.b.outer_stride == 1;
}

// Whether packing would cost a CPU more than it saves.
bool is_tiny(const Product& product) {
  return product.inner <= 4 ||
         saturated_product(product.rows * product.columns, product.inner) <= 4096 ||
         (product.window && product.columns == 1);
}

}  // namespace

Size estimate_time(const ProductWriter& writer, std::int64_t rows, std::int64_t columns,
                   double speed) {
  const Size rounds =
      ceil_div(writer.count_tiles(rows, columns), writer.hardware().target.device_width);
  return saturated_product(rounds,
                           static_cast<std::int64_t>(static_cast<double>(rows * columns) / speed));
}

ProductEpilogue fused_epilogue(const Fused& fused, DType dtype, Size columns, Size batch_step,
                               Size row_step) {
  std::vector<Parameter> parameters = fused.epilogue.value();
  parameters.insert(parameters.begin(), {as_longs({batch_step}), as_longs({row_step})});
  return {.fused = fused,
          .source = fmt::format("#define EPILOGUE_VALUE {}\n#define ONE_COLUMN {:d}\n{}",
                                compiler::in_registers({dtype}).name(), columns == 1,
                                fused_epilogue_source),
          .parameters = std::move(parameters)};
}

Routine plan_product(const Product& product, const ProductEpilogue& epilogue,
                     const Hardware& hardware) {
  if (product.batch_count() == 0 || product.rows == 0 || product.columns == 0) return {};
  const ProductWriter writer(product, epilogue, hardware);
  if (is_dots(product)) return plan_dots(writer);
  if (hardware.is_cpu()) {
    if (is_tiny(product)) return plan_direct(writer);
    return is_streamed(writer) ? plan_streamed(writer) : plan_blocked(writer);
  }
  if (is_small(writer)) return plan_small(writer);
  if (is_skinny(product) || !has_tiles(hardware) || every_tiling_spills(product, hardware)) {
    return plan_direct(writer);
  }
  return !epilogue.fused.has_loads() && takes_tensor_cores(product, hardware)
             ? plan_tensor_cores(writer)
             : plan_tiled(writer);
}

}  // namespace clade::ops
