#include "ops/product/operation.hpp"

#include "graph/promotion.hpp"
#include "ops/attention/operation.hpp"
#include "ops/product/kernels.hpp"
#include "ops/product/plan.hpp"

namespace clade::ops {
namespace {

Routine plan_with_epilogue(const Product& product, const Fused& fused, const Hardware& hardware) {
  // A convolution's groups lie side by side in each row of its result.
  const Size batch_step = product.columns * (product.window ? 1 : product.rows);
  const Size row_step = product.columns * (product.window ? product.batch_count() : 1);
  return plan_product(product,
                      fused_epilogue(fused, product.dtype, product.columns, batch_step, row_step),
                      hardware);
}

}  // namespace

graph::Fusing Matmul::fusing(const graph::Node& node) const {
  return {.loads = true,
          .epilogue = true,
          .is_product = true,
          .reduces = true,
          .may_take_tensor_cores =
              graph::is_half(node.inputs()[0]->dtype()) || precision_ != Precision::f32};
}

// Attention has no kernel for tf32, and the two products on tensor cores beat its others.
const graph::Operation* Matmul::as_attention() const {
  static const Attention attention;
  return precision_ == Precision::f32 ? &attention : nullptr;
}

Routine Matmul::plan(const Invocation& invocation, const Hardware& hardware) const {
  const auto& [operands, results, fused] = invocation;
  return plan_with_epilogue(
      describe_matmul(operands[0].dtype, precision_, operands[0].layout, operands[1].layout, true),
      fused, hardware);
}

void Conv2d::write_key(std::vector<std::int64_t>& key) const {
  for (const ConvOptions::Direction& direction : {options_.y(), options_.x()}) {
    add_to_key(key, direction.stride, direction.padding, direction.dilation);
  }
  add_to_key(key, options_.groups(), options_.is_channels_first(), options_.precision());
}

Routine Conv2d::plan(const Invocation& invocation, const Hardware& hardware) const {
  const auto& [operands, results, fused] = invocation;
  return plan_with_epilogue(describe_conv2d(results[0].dtype, options_, operands[0].layout,
                                            operands[1].layout, results[0].layout.shape),
                            fused, hardware);
}

void DepthwiseConv2d::write_key(std::vector<std::int64_t>& key) const {
  add_to_key(key, -1);
  Conv2d::write_key(key);
}

Routine DepthwiseConv2d::plan(const Invocation& invocation, const Hardware& hardware) const {
  const auto& [operands, results, fused] = invocation;
  const Product product = describe_conv2d(results[0].dtype, options(), operands[0].layout,
                                          operands[1].layout, results[0].layout.shape);
  const Size channels = product.batch_count();
  const ProductEpilogue epilogue = fused_epilogue(fused, product.dtype, channels, 0, channels);
  return plan_depthwise(ProductWriter(product, epilogue, hardware));
}

}  // namespace clade::ops
