#include "ops/product/buffer_epilogue.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "compiler/emit/expressions.hpp"
#include "graph/promotion.hpp"

namespace clade::ops {
namespace {

constexpr std::string_view buffer_epilogue_source =
#include "ops/product/cl/buffer_epilogue.cl.inc"
    ;

// An expression in `x`.
std::string activate(compiler::HelperLibrary& library, Activation activation, compiler::Type type) {
  const auto apply = [&](graph::Op op, std::string_view a, std::string_view b = {}) {
    return compiler::apply(library, op, type, a, b);
  };
  switch (activation) {
    case Activation::none: break;
    case Activation::relu: return apply(graph::Op::maximum, "x", "(Vector)(0)");
    case Activation::gelu:
      return fmt::format(
          "x * {} / 2",
          apply(graph::Op::erfc, type.dtype == DType::f64 ? "x * -M_SQRT1_2" : "x * -M_SQRT1_2_F"));
    case Activation::tanh: return apply(graph::Op::tanh, "x");
    case Activation::sigmoid: return fmt::format("1 / (1 + {})", apply(graph::Op::exp, "-x"));
  }
  return "x";
}

bool takes_vectors(const Product& product, const Destination& to, const compiler::Target& target) {
  const std::array multiples{product.columns, to.offset, to.batch_stride, to.row_stride,
                             to.image_stride};
  return to.column_stride == 1 &&
         (target.family == compiler::Family::cpu || std::ranges::all_of(multiples, [&](Size each) {
            return each % target.product_width() == 0;
          }));
}

}  // namespace

ProductEpilogue epilogue_in_buffer(const Product& product, const Destination& destination,
                                   const compiler::Target& target) {
  compiler::HelperLibrary library(target);
  const compiler::Type stored{product.dtype, target.product_width()};
  Routine macros;
  macros.define("ACTIVATE(x)",
                activate(library, destination.activation, compiler::in_registers(stored)));
  macros.define("ENCODE(x)", graph::is_integer(product.dtype)
                                 ? fmt::format("convert_{}(x)", stored.name())
                                 : compiler::encode(library, "x", stored));
  macros.define({{"READS_C", destination.is_read},
                 {"HAS_BIAS", destination.has_bias},
                 {"C_VECTORS", takes_vectors(product, destination, target)}});
  Fused fused;
  fused.functions.definitions = library.definitions();
  const Destination& to = destination;
  return {.fused = std::move(fused),
          .source = macros.source.text.append(buffer_epilogue_source),
          .parameters = {Slot{2}, Slot{3},
                         as_longs({to.offset, to.batch_stride, to.row_stride, to.column_stride,
                                   to.image_rows, to.image_stride, to.bias_offset, to.bias_stride}),
                         Slot{4}, Slot{5}}};
}

}  // namespace clade::ops
