#pragma once

#include "program.hpp"

// GPT-2, with random weights in f16.
namespace bench {

using clade::DType;
using clade::Tensor;

inline constexpr Count head_width = 64;

struct Linear {
  Linear(Inputs& inputs, Count from, Count to)
      : weights(inputs.weights(from, to, DType::f16)),
        bias(inputs.uniform({to}, -0.1, 0.1, DType::f16)) {}

  Tensor operator()(const Tensor& x) const { return matmul(x, weights) + bias; }

  Tensor weights;
  Tensor bias;
};

struct Norm {
  Norm(Inputs& inputs, Count width)
      : gain(inputs.uniform({width}, 0.5, 1.5, DType::f16)),
        bias(inputs.uniform({width}, -0.1, 0.1, DType::f16)) {}

  Tensor operator()(const Tensor& x) const { return layer_norm(x) * gain + bias; }

  Tensor gain;
  Tensor bias;
};

struct Block {
  Block(Inputs& inputs, Count width)
      : attention_norm(inputs, width),
        qkv(inputs, width, 3 * width),
        projection(inputs, width, width),
        mlp_norm(inputs, width),
        up(inputs, width, 4 * width),
        down(inputs, 4 * width, width) {}

  // From [batch, length, width] to three of [batch, heads, length, head_width].
  std::vector<Tensor> queries_keys_values(const Tensor& x) const {
    const clade::Shape by_head{x.shape()[0], x.shape()[1], 3, -1, head_width};
    return qkv(attention_norm(x)).reshape(by_head).permute({2, 0, 3, 1, 4}).split(0);
  }

  // The rest of the block, given what the heads attended to.
  Tensor output(const Tensor& x, const Tensor& attended) const {
    const Tensor y = x + projection(attended.permute({0, 2, 1, 3}).reshape(x.shape()));
    return y + down(gelu(up(mlp_norm(y)), clade::GeluForm::tanh));
  }

  Norm attention_norm;
  Linear qkv;
  Linear projection;
  Norm mlp_norm;
  Linear up;
  Linear down;
};

struct Gpt2 {
  Gpt2(Inputs& inputs, Count layers, Count width, Count vocabulary, Count context)
      : tokens(inputs.uniform({vocabulary, width}, -0.5, 0.5, DType::f16)),
        positions(inputs.uniform({context, width}, -0.5, 0.5, DType::f16)),
        norm(inputs, width) {
    for (Count layer = 0; layer < layers; ++layer) blocks.emplace_back(inputs, width);
  }

  Tensor logits(const Tensor& x) const { return matmul(norm(x), tokens.transpose()); }

  std::vector<Tensor*> parameters() {
    std::vector all{&tokens, &positions, &norm.gain, &norm.bias};
    for (Block& block : blocks) {
      all.insert(all.end(),
                 {&block.attention_norm.gain, &block.attention_norm.bias, &block.qkv.weights,
                  &block.qkv.bias, &block.projection.weights, &block.projection.bias,
                  &block.mlp_norm.gain, &block.mlp_norm.bias, &block.up.weights, &block.up.bias,
                  &block.down.weights, &block.down.bias});
    }
    return all;
  }

  Tensor tokens;
  Tensor positions;
  Norm norm;
  std::vector<Block> blocks;
};

}  // namespace bench
