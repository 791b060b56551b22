#pragma once

#include "ops/operation.hpp"

namespace clade::ops {

/// `softmax(scores) v`, with no matrix of scores in memory. It has no node of its own: the rewrite
/// pass puts it in place of a product; see compiler/attention.hpp.
///
/// Its operands are q `[..., m, d]`, the transposed k `[..., d, n]`, v `[..., n, e]` and the scores
/// `[..., m, n]`. Those are a fused formula, to which it offers the product of the first two.
class Attention final : public Operation {
 public:
  [[nodiscard]] std::string_view name() const override { return "attention"; }
  void write_key(std::vector<std::int64_t>& /*key*/) const override {}
  [[nodiscard]] graph::Access access() const override { return graph::Access::strided; }
  [[nodiscard]] graph::Fusing fusing(const graph::Node& /*node*/) const override {
    return {.epilogue = true, .is_product = true};
  }
  [[nodiscard]] Routine plan(const Invocation& invocation, const Hardware& hardware) const override;
};

}  // namespace clade::ops
