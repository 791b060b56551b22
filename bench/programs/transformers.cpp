// Attention and GPT-2, in f16 and with random weights.

#include <cmath>
#include <limits>

#include "gpt2.hpp"
#include "programs.hpp"

namespace bench {

using namespace clade;

namespace {

Tensor attention_scores(const Tensor& q, const Tensor& k) {
  return matmul(q, k.matrix_transpose()) / std::sqrt(q.shape()[-1]);
}

// The operands are [batch, heads, length, width].
Tensor causal_attention(const Tensor& q, const Tensor& k, const Tensor& v) {
  const Tensor positions = arange(q.shape()[-2]);
  const Tensor is_visible = positions(Slice{}, new_axis) >= positions;
  const float hidden = -std::numeric_limits<float>::infinity();
  return matmul(softmax(where(is_visible, attention_scores(q, k), hidden)), v);
}

// Takes one token at a time, and keeps each layer's keys and values.
class Decoder {
 public:
  // Random keys and values stand for a prompt that fills half of the context.
  Decoder(Inputs& inputs, Count layers, Count heads, Count vocabulary, Count context)
      : model_(inputs, layers, heads * head_width, vocabulary, context), position_(context / 2) {
    for (Count layer = 0; layer < layers; ++layer) {
      keys_.push_back(inputs.uniform({1, heads, context, head_width}, -1, 1, DType::f16));
      values_.push_back(inputs.uniform({1, heads, context, head_width}, -1, 1, DType::f16));
    }
  }

  // The logits that follow the next token of `text`.
  Tensor step(const Tensor& text) {
    const Slice now{position_, position_ + 1};
    const Slice so_far{0, position_ + 1};
    Tensor x = model_.tokens(text(Slice{}, now)) + model_.positions(now);
    for (std::size_t layer = 0; layer < model_.blocks.size(); ++layer) {
      const Block& block = model_.blocks[layer];
      const std::vector<Tensor> qkv = block.queries_keys_values(x);
      Tensor& keys = keys_[layer];
      Tensor& values = values_[layer];
      keys = keys.at(ellipsis, now, Slice{}).set(qkv[1]);
      values = values.at(ellipsis, now, Slice{}).set(qkv[2]);
      const Tensor scores = attention_scores(qkv[0], keys(ellipsis, so_far, Slice{}));
      x = block.output(x, matmul(softmax(scores), values(ellipsis, so_far, Slice{})));
    }
    ++position_;

    std::vector<Tensor> kept{model_.logits(x)};
    kept.insert(kept.end(), keys_.begin(), keys_.end());
    kept.insert(kept.end(), values_.begin(), values_.end());
    eval(kept);
    return kept.front();
  }

 private:
  Gpt2 model_;
  Count position_;
  std::vector<Tensor> keys_;
  std::vector<Tensor> values_;
};

}  // namespace

Program attention(Inputs& inputs, Count batch, Count heads, Count length, Count width) {
  const Tensor q = inputs.uniform({batch, heads, length, width}, -2, 2, DType::f16);
  const Tensor k = inputs.uniform(q.shape(), -2, 2, DType::f16);
  const Tensor v = inputs.uniform(q.shape(), -2, 2, DType::f16);
  return {[=]() -> Results { return {causal_attention(q, k, v)}; }};
}

Program gpt2_forward(Inputs& inputs, Count layers, Count heads, Count vocabulary, Count context,
                     Count batch) {
  const Gpt2 model(inputs, layers, heads * head_width, vocabulary, context);
  const Tensor text = inputs.integers({batch, context}, vocabulary);
  return {[=]() -> Results {
    Tensor x = model.tokens(text) + model.positions;
    for (const Block& block : model.blocks) {
      const std::vector<Tensor> qkv = block.queries_keys_values(x);
      x = block.output(x, causal_attention(qkv[0], qkv[1], qkv[2]));
    }
    return {model.logits(x)};
  }};
}

// Each run goes on where the last stopped, so no position is timed twice. The tokens are given:
// if they were chosen from the logits, rounding would lead each library to another text.
Program gpt2_decode(Inputs& inputs, Count layers, Count heads, Count vocabulary, Count context,
                    Count steps, Count timed_runs) {
  Decoder decoder(inputs, layers, heads, vocabulary, context);
  const Tensor text = inputs.integers({1, context}, vocabulary);
  return {[=]() mutable -> Results {
            std::vector<Tensor> logits(steps);
            for (Tensor& next : logits) next = decoder.step(text);
            return {concatenate(logits)};
          },
          timed_runs};
}

}  // namespace bench
