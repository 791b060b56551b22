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
  /// The backward pass makes nodes of the other forms, whose last input is the offered product.
  enum class Form : std::uint8_t {
    softmax,
    /// Of each row of the scores. It has no v.
    logsumexp,
    /// `exp(scores) v`.
    weights,
    /// `(exp(scores) * (a v^T - c)) k`. After v come a `[..., m, e]`, and c, in the scores' dtype,
    /// `[..., m, 1]` or `[..., 1, n]`.
    gradient,
  };

  explicit Attention(Form form = Form::softmax) : form_(form) {}

  [[nodiscard]] Form form() const noexcept { return form_; }

  [[nodiscard]] std::string_view name() const override { return "attention"; }
  void write_key(std::vector<std::int64_t>& key) const override { add_to_key(key, form_); }
  [[nodiscard]] bool offers_last_input() const override { return form_ != Form::softmax; }
  [[nodiscard]] graph::Access access() const override { return graph::Access::strided; }
  [[nodiscard]] graph::Fusing fusing(const graph::Node& /*node*/) const override {
    return {.epilogue = true, .is_product = true};
  }
  [[nodiscard]] Routine plan(const Invocation& invocation, const Hardware& hardware) const override;

 private:
  Form form_;
};

}  // namespace clade::ops
