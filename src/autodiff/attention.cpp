// The backward pass of FlashAttention. It computes the weights again, tile by tile, from each
// query's logsumexp. The three gradients have a kernel each, so none needs atomics.

#include "tensor/attention.hpp"

#include <array>

#include "autodiff/rules.hpp"
#include "compiler/attention.hpp"
#include "graph/axes.hpp"
#include "graph/build.hpp"
#include "ops/attention/operation.hpp"
#include "ops/product/nodes.hpp"
#include "tensor/linalg/matrices.hpp"
#include "tensor/operands.hpp"
#include "tensor/recording.hpp"

namespace clade::autodiff {
namespace {

using detail::AttentionScores;
using Form = ops::Attention::Form;

Tensor wide_products(const Tensor& rows, const Tensor& keys) {
  return detail::derive(
      rows, ops::matmul_node(detail::node_of(rows), detail::node_of(keys.matrix_transpose()),
                             Precision::f32, ops::Sums::widened));
}

class AttentionRule {
 public:
  explicit AttentionRule(const Backward& step)
      : step_(step),
        q_(step.input(0)),
        k_(step.input(1)),
        v_(step.input(2)),
        mask_(step.input(3)),
        cotangent_(step.cotangent()),
        offsets_(
            sum(detail::widen_half(cotangent_) * detail::widen_half(step.output()), -1, keepdims)) {
    shifts_.push_back(log_totals());
    // Beside a large bias, such as -1e9, the first has lost the logarithm to rounding.
    if (mask_.has_value() && mask_.dtype() != DType::boolean) shifts_.push_back(log_totals());
  }

  void apply() const {
    const double scale = step_.settings<detail::Scoring>().scale;
    const AttentionScores by_queries = scores(false);
    const AttentionScores by_keys = scores(true);
    if (step_.wants(0))
      step_.add(0, gradient(by_queries, {q_, k_, v_, cotangent_, offsets_}) * scale);
    if (step_.wants(1))
      step_.add(1,
                gradient(by_keys, {k_, q_, cotangent_, v_, offsets_.matrix_transpose()}) * scale);
    if (step_.wants(2)) {
      const auto plain = [&] { return matmul(exp(by_keys.scores).astype(q_.dtype()), cotangent_); };
      step_.add(2, fused(Form::weights, by_keys, {k_, q_, cotangent_}, v_.shape()[-1], plain));
    }
    if (step_.wants(3)) step_.add(3, by_scores(by_queries, v_, cotangent_, offsets_));
  }

 private:
  [[nodiscard]] AttentionScores scores(bool by_keys) const {
    return {q_, k_, mask_, step_.settings<detail::Scoring>(), by_keys, shifts_};
  }

  [[nodiscard]] Tensor log_totals() const {
    const AttentionScores all = scores(false);
    return fused(Form::logsumexp, all, {q_, k_}, 1,
                 [&] { return logsumexp(all.scores, -1, keepdims); });
  }

  [[nodiscard]] static Tensor by_scores(const AttentionScores& all, const Tensor& keys,
                                        const Tensor& rows, const Tensor& offsets) {
    return exp(all.scores) * (wide_products(rows, keys) - offsets);
  }

  [[nodiscard]] Tensor gradient(const AttentionScores& all,
                                const std::vector<Tensor>& operands) const {
    return fused(Form::gradient, all, operands, q_.shape()[-1], [&] {
      return matmul(by_scores(all, operands[2], operands[3], operands[4]).astype(q_.dtype()),
                    operands[1]);
    });
  }

  // The plain formula holds all scores. It serves where those are few, and for higher derivatives.
  template <class Plain>
  [[nodiscard]] Tensor fused(Form form, const AttentionScores& all, std::vector<Tensor> operands,
                             std::int64_t columns, const Plain& plain) const {
    const std::int64_t queries = q_.shape()[-2];
    const std::int64_t keys = k_.shape()[-2];
    const Shape batch = detail::batch_of(q_);
    const compiler::AttentionSizes sizes{queries, keys, std::max(q_.shape()[-1], v_.shape()[-1]),
                                         batch.element_count() * std::max(queries, keys)};
    if (q_.size() == 0 || !sizes.fit_kernels() || !sizes.fill_tiles()) return plain();
    const Shape merged = batch.rank() > ops::max_batch_axes ? Shape{batch.element_count()} : batch;
    operands[1] = operands[1].matrix_transpose();
    operands.insert(operands.end(), {all.scores, all.products});
    std::vector<graph::NodePtr> inputs;
    inputs.reserve(operands.size());
    for (const Tensor& x : operands)
      inputs.push_back(
          detail::node_of(x.reshape(detail::with_batch(merged, {x.shape()[-2], x.shape()[-1]}))));
    const Shape each{all.scores.shape()[-2], columns};
    const Tensor result =
        detail::derive(q_,
                       graph::call(std::make_shared<const ops::Attention>(form), std::move(inputs),
                                   form == Form::logsumexp ? all.scores.dtype() : q_.dtype(),
                                   detail::with_batch(merged, each)))
            .reshape(detail::with_batch(batch, each));
    return detail::is_recorded(result) ? detail::recorded("identity", {plain()}, result) : result;
  }

  const Backward& step_;
  Tensor q_;
  Tensor k_;
  Tensor v_;
  Tensor mask_;
  Tensor cotangent_;
  /// What the softmax's derivative subtracts in each row.
  Tensor offsets_;
  std::vector<Tensor> shifts_;
};

constexpr auto rules_of_attention = std::to_array<Rule>({
    {"attention", [](const Backward& step) { AttentionRule(step).apply(); }},
});

}  // namespace

std::span<const Rule> attention_rules() { return rules_of_attention; }

}  // namespace clade::autodiff
