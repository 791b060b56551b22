#pragma once

// A small transformer that predicts the next byte of a text.

#include <clade/clade.hpp>

#include <map>
#include <string>

namespace transformer {

using namespace clade;
using Weights = std::map<std::string, Tensor>;

inline constexpr int layers = 3;
inline constexpr int heads = 4;
inline constexpr int context = 64;

inline Weights random_weights(std::int64_t width, const Stream& stream) {
  Weights weights;
  const auto add = [&](const std::string& name, std::int64_t rows, std::int64_t columns) {
    const std::uint64_t seed = weights.size();
    weights[name] = (0.02 * random_normal({rows, columns}, seed, stream)).eval();
  };
  add("bytes", 256, width);
  add("positions", context, width);
  for (int layer = 0; layer < layers; ++layer) {
    const std::string block = std::to_string(layer);
    add(block + ".qkv", width, 3 * width);
    add(block + ".projection", width, width);
    add(block + ".up", width, 4 * width);
    add(block + ".down", 4 * width, width);
  }
  return weights;
}

// From [batch, context] bytes to the logits of the byte after each.
inline Tensor logits(const Weights& weights, const Tensor& text) {
  Tensor x = weights.at("bytes")(text) + weights.at("positions");
  for (int layer = 0; layer < layers; ++layer) {
    const auto linear = [&](const Tensor& input, const char* name) {
      return matmul(input, weights.at(std::to_string(layer) + name));
    };
    const std::vector<Tensor> qkv = linear(layer_norm(x), ".qkv")
                                        .reshape({x.shape()[0], context, 3, heads, -1})
                                        .permute({2, 0, 3, 1, 4})
                                        .split(0);
    const Tensor attended = attention(qkv[0], qkv[1], qkv[2], AttentionOptions().causal());
    x += linear(attended.permute({0, 2, 1, 3}).reshape(x.shape()), ".projection");
    x += linear(gelu(linear(layer_norm(x), ".up")), ".down");
  }
  return matmul(layer_norm(x), weights.at("bytes").transpose());
}

// The mean cross-entropy of each of some passages of `context + 1` bytes.
inline Tensor losses(const Weights& weights, const Tensor& passages) {
  const Tensor logarithms = log_softmax(logits(weights, passages(Slice{}, Slice{0, -1})));
  return -mean(gather(logarithms, passages(Slice{}, Slice{1, {}}, new_axis), -1), {1, 2});
}

inline std::string continuation(const Weights& weights, Tensor text, int length) {
  std::string written;
  for (int i = 0; i < length; ++i) {
    const Tensor next =
        random_categorical({1}, i, logits(weights, text.expand_dims(0))(0, -1) / 0.7);
    text = concatenate({text(Slice{1, {}}), next.astype(DType::u8)}).eval();
    const int byte = text(-1).item<int>();
    written += byte >= ' ' || byte == '\n' ? static_cast<char>(byte) : '?';
  }
  return written;
}

}  // namespace transformer
