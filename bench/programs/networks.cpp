// Neural networks and their layers.

#include "programs.hpp"

namespace bench {

using namespace clade;

Program cross_entropy(Inputs& inputs, Count rows, Count classes) {
  const Tensor logits = inputs.uniform({rows, classes}, -4, 4);
  const Tensor labels = inputs.integers({rows, 1}, classes);
  return {[=]() -> Results { return {-mean(gather(log_softmax(logits), labels, 1))}; }};
}

// Gradient descent on the cross-entropy of one batch.
Program mlp(Inputs& inputs, Count batch, Count features, Count width, Count classes, Count steps) {
  const Tensor x = inputs.uniform({batch, features});
  const Tensor targets = one_hot(inputs.integers({batch}, classes), classes).eval();
  const Tensor first_w1 = inputs.weights(features, width);
  const Tensor first_w2 = inputs.weights(width, classes);
  return {[=]() -> Results {
    const double rate = 0.1;
    Tensor w1 = first_w1;
    Tensor b1 = zeros({width});
    Tensor w2 = first_w2;
    Tensor b2 = zeros({classes});
    for (Count step = 0; step < steps; ++step) {
      const Tensor hidden = relu(matmul(x, w1) + b1);
      const Tensor d_logits = (softmax(matmul(hidden, w2) + b2) - targets) / batch;
      const Tensor d_hidden = where(hidden > 0, matmul(d_logits, w2.transpose()), 0);
      w1 -= rate * matmul(x.transpose(), d_hidden);
      b1 -= rate * sum(d_hidden, 0);
      w2 -= rate * matmul(hidden.transpose(), d_logits);
      b2 -= rate * sum(d_logits, 0);
      eval(w1, b1, w2, b2);
    }
    return {w1, b1, w2, b2};
  }};
}

Program lstm(Inputs& inputs, Count steps, Count batch, Count features, Count width) {
  const Tensor x = inputs.uniform({steps, batch, features});
  const Tensor wx = inputs.weights(features, 4 * width);
  const Tensor wh = inputs.weights(width, 4 * width);
  const Tensor bias = inputs.uniform({4 * width});
  return {[=]() -> Results {
    Tensor h = zeros({batch, width});
    Tensor c = zeros({batch, width});
    for (Count t = 0; t < steps; ++t) {
      const Tensor all_gates = matmul(x(t), wx) + matmul(h, wh) + bias;
      const std::vector<Tensor> gates = all_gates.reshape({batch, 4, width}).split(1);
      c = sigmoid(gates[1]) * c + sigmoid(gates[0]) * tanh(gates[2]);
      h = sigmoid(gates[3]) * tanh(c);
      eval(h, c);
    }
    return {h, c};
  }};
}

Program conv_relu(Inputs& inputs, Count batch, Count side, Count channels) {
  const Tensor images = inputs.uniform({batch, side, side, channels}, -1, 1, DType::f16);
  const Tensor filters = inputs.uniform({3, 3, channels, channels}, -1, 1, DType::f16);
  return {[=]() -> Results { return {relu(conv2d(images, filters, ConvOptions().padding(1)))}; }};
}

Program depthwise(Inputs& inputs, Count batch, Count side, Count channels) {
  const Tensor images = inputs.uniform({batch, side, side, channels});
  const Tensor filters = inputs.uniform({7, 7, 1, channels});
  return {[=]() -> Results {
    return {conv2d(images, filters, ConvOptions().padding(3).groups(channels))};
  }};
}

}  // namespace bench
