// Some steps of AdamW on one batch, from the same weights in each run. The results are the last
// loss, and the running means of some gradients.

#include <clade/autodiff.hpp>

#include <cmath>

#include "gpt2.hpp"
#include "programs.hpp"

namespace bench {
namespace {

using namespace clade;
using Weights = std::vector<Tensor>;

Tensor mean_cross_entropy(const Tensor& logits, const Tensor& labels) {
  return -mean(gather(log_softmax(logits.astype(DType::f32)), labels.expand_dims(-1), -1));
}

// The constants are those of training.py.
Program training(const Weights& first, const std::function<Tensor(const Weights&)>& loss_of,
                 Count steps) {
  return {[=]() -> Results {
    Weights weights = first;
    Weights means;
    for (const Tensor& each : weights) means.push_back(zeros_like(each));
    Weights squares = means;
    Tensor loss;
    for (Count step = 1; step <= steps; ++step) {
      const auto [value, gradients] = value_and_grad(loss_of)(weights);
      const double rate = 1e-4 / (1 - std::pow(0.9, step));
      const double correction = 1 / (1 - std::pow(0.999, step));
      Weights all{loss = value};
      for (std::size_t i = 0; i < weights.size(); ++i) {
        means[i] = 0.9 * means[i] + 0.1 * gradients[i];
        squares[i] = 0.999 * squares[i] + 0.001 * square(gradients[i]);
        weights[i] =
            weights[i] * (1 - 1e-6) - rate * means[i] / (sqrt(squares[i] * correction) + 1e-8);
        all.insert(all.end(), {weights[i], means[i], squares[i]});
      }
      eval(all);
    }
    return {loss, means[0], means[1], means.end()[-2]};
  }};
}

}  // namespace

Program train_mlp(Inputs& inputs, Count batch, Count features, Count width, Count classes,
                  Count steps) {
  const Tensor x = inputs.uniform({batch, features});
  const Tensor labels = inputs.integers({batch}, classes);
  Weights weights;
  for (const auto& [from, to] : {std::pair(features, width), {width, width}, {width, classes}}) {
    weights.push_back(inputs.weights(from, to));
    weights.push_back(inputs.uniform({to}, -0.1, 0.1));
  }
  const auto loss_of = [=](const Weights& w) {
    const Tensor hidden = relu(matmul(relu(matmul(x, w[0]) + w[1]), w[2]) + w[3]);
    return mean_cross_entropy(matmul(hidden, w[4]) + w[5], labels);
  };
  return training(weights, loss_of, steps);
}

Program train_cnn(Inputs& inputs, Count batch, Count side, Count channels, Count classes,
                  Count steps) {
  const Tensor images = inputs.uniform({batch, side, side, 3});
  const Tensor labels = inputs.integers({batch}, classes);
  Weights weights;
  for (const auto& [from, to] : {std::pair<Count, Count>(3, channels), {channels, 2 * channels}}) {
    weights.push_back(inputs.weights(9 * from, to).reshape({3, 3, from, to}).eval());
    weights.push_back(inputs.uniform({to}, -0.1, 0.1));
  }
  weights.push_back(inputs.weights(side * side * channels / 8, classes));
  weights.push_back(inputs.uniform({classes}, -0.1, 0.1));
  const auto loss_of = [=](const Weights& w) {
    Tensor x = images;
    for (const int layer : {0, 2}) {
      x = relu(conv2d(x, w[layer], ConvOptions().padding(1)) + w[layer + 1]);
      x = max(x.windows(1, 2, 2).windows(2, 2, 2), {-2, -1});
    }
    return mean_cross_entropy(matmul(x.reshape({batch, -1}), w[4]) + w[5], labels);
  };
  return training(weights, loss_of, steps);
}

// The weights are kept in f32, and the model computes in bf16.
Program train_gpt2(Inputs& inputs, Count layers, Count heads, Count vocabulary, Count context,
                   Count batch, Count steps) {
  Gpt2 layout(inputs, layers, heads * head_width, vocabulary, context);
  const Tensor text = inputs.integers({batch, context + 1}, vocabulary);
  Weights weights;
  for (Tensor* each : layout.parameters())
    weights.push_back(std::exchange(*each, {}).astype(DType::f32).eval());
  const auto loss_of = [=](const Weights& w) {
    Gpt2 model = layout;
    auto next = w.begin();
    for (Tensor* each : model.parameters()) *each = next++->astype(DType::bf16);
    Tensor x = model.tokens(text(Slice{}, Slice{0, -1})) + model.positions;
    for (const Block& block : model.blocks) {
      const std::vector<Tensor> qkv = block.queries_keys_values(x);
      x = block.output(x, clade::attention(qkv[0], qkv[1], qkv[2], AttentionOptions().causal()));
    }
    return mean_cross_entropy(model.logits(x), text(Slice{}, Slice{1, {}}));
  };
  return training(weights, loss_of, steps);
}

}  // namespace bench
