#pragma once

// The loop that train and train_mpi share.

#include <clade/io.hpp>

#include <charconv>
#include <chrono>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "transformer.hpp"

namespace transformer {

inline constexpr int batch = 32;

// The processes that each take some of a batch.
struct Workers {
  int rank = 0;
  int count = 1;
  Stream stream = default_stream();
  std::function<Tensor(const Tensor&)> add_up = [](const Tensor& own) { return own; };
};

// All that a run needs to go on: the weights, and AdamW's running means.
struct State {
  int step = 0;
  Weights weights;
  Weights means;
  Weights squares;

  State(const std::filesystem::path& file, std::int64_t width, const Stream& stream)
      : weights(random_weights(width, stream)) {
    const bool resumes = std::filesystem::exists(file);
    const Weights saved = resumes ? load_safetensors(file, stream) : Weights();
    const auto restored = [&](const std::string& name, const Tensor& otherwise) {
      if (resumes && !saved.contains(name))
        throw ArgumentError(file.string() + " is no checkpoint of this model: it lacks " + name);
      return resumes ? saved.at(name) : otherwise;
    };
    step = restored("step", zeros({}, stream)).item<int>();
    for (auto& [name, weight] : weights) {
      weight = restored(name, weight);
      means[name] = restored(name + ".mean", zeros_like(weight).eval());
      squares[name] = restored(name + ".square", zeros_like(weight).eval());
    }
  }

  void save(const std::filesystem::path& file) const {
    Weights all = weights;
    for (const auto& [name, each] : means) all[name + ".mean"] = each;
    for (const auto& [name, each] : squares) all[name + ".square"] = each;
    all["step"] = full({}, step, weights.at("bytes").stream());
    save_safetensors(file, all);
  }

  // A step of AdamW. Evaluating all of it together lets it fuse with the backward pass.
  void update(const Weights& gradients, const Tensor& loss) {
    const double rate = 2e-3 * std::min(++step / 20.0, 1.0);
    std::vector<Tensor> changed{loss};
    for (auto& [name, weight] : weights) {
      means[name] = 0.9 * means[name] + 0.1 * gradients.at(name);
      squares[name] = 0.99 * squares[name] + 0.01 * square(gradients.at(name));
      const Tensor spread = sqrt(squares[name] / (1 - std::pow(0.99, step))) + 1e-8;
      weight -= rate * (means[name] / (1 - std::pow(0.9, step)) / spread + 0.01 * weight);
      changed.insert(changed.end(), {weight, means[name], squares[name]});
    }
    eval(changed);
  }
};

// Gives the loss.
inline Tensor take_step(State& state, const Tensor& text, const Workers& workers) {
  const Slice own{batch * workers.rank / workers.count, batch * (workers.rank + 1) / workers.count};
  // The batch depends only on the step, and not on the ranks or on where a run was resumed.
  const Tensor starts =
      random_integers({batch, 1}, state.step, 0, text.size() - context, workers.stream);
  const Tensor passages = text(starts(own) + arange(context + 1, workers.stream)).eval();
  auto [loss, gradients] = value_and_grad([&](const Weights& weights) {
    return sum(losses(weights, passages)) / batch;
  })(state.weights);
  if (workers.count > 1) {
    std::vector<Tensor> all{loss};
    for (const auto& entry : gradients) all.push_back(entry.second);
    eval(all);
    for (auto& entry : gradients) entry.second = workers.add_up(entry.second);
    loss = workers.add_up(loss);
  }
  state.update(gradients, loss);
  return loss;
}

inline Tensor read_text(const std::string& path, const Stream& stream) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw ArgumentError("cannot read " + path);
  const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
  if (bytes.size() <= context) throw ArgumentError(path + " must have more than 64 bytes");
  return Tensor::from(bytes, stream);
}

inline int positive_number(std::string_view text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size() || number < 1)
    throw ArgumentError("'" + std::string(text) + "' is no positive number");
  return number;
}

inline int train(const std::vector<std::string>& arguments, const Workers& workers) try {
  if (arguments.size() < 2 || arguments.size() > 4)
    throw ArgumentError("usage: train TEXT CHECKPOINT [STEPS [WIDTH]]");
  const int steps = arguments.size() > 2 ? positive_number(arguments[2]) : 2000;
  const int width = arguments.size() > 3 ? positive_number(arguments[3]) : 128;
  if (width % heads != 0 || workers.count > batch)
    throw ArgumentError("the width must be a multiple of 4, and the ranks at most 32");
  const Tensor text = read_text(arguments[0], workers.stream);
  State state(arguments[1], width, workers.stream);

  const auto start = std::chrono::steady_clock::now();
  while (state.step < steps) {
    const Tensor loss = take_step(state, text, workers);
    if (workers.rank != 0 || (state.step % 10 != 0 && state.step != steps)) continue;
    const auto value = loss.item<float>();
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    std::cout << "step " << state.step << " of " << steps << ": loss " << value << " after "
              << std::lround(time.count()) << " s\n"
              << std::flush;
    if (state.step % 100 == 0 || state.step == steps) state.save(arguments[1]);
  }
  if (workers.rank == 0)
    std::cout << continuation(state.weights, text(Slice{0, context}).eval(), 200) << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}

}  // namespace transformer
