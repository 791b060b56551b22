// The time to the first result of large formulas, with Clade's cache and the drivers' caches off.

#include <clade/clade.hpp>

#include <fmt/core.h>

#include "timing.hpp"

#include <cmath>
#include <cstdlib>
#include <functional>

namespace {

using clade::Tensor;

constexpr int count = 1000;

Tensor scaled_rows(const Tensor& x) {
  std::vector<Tensor> rows = x.split(0);
  for (Tensor& row : rows) row = row * 2;
  return clade::join(rows, 0);
}

Tensor columns(const Tensor& x) {
  std::vector<Tensor> slices;
  slices.reserve(count);
  for (int i = 0; i < count; ++i) slices.push_back(x.slice(1, i, i + 1));
  return clade::concatenate(slices, 1);
}

Tensor sines(const Tensor& c) {
  Tensor z = c;
  for (int i = 0; i < count; ++i) z = clade::sin(z) * 0.5 + c;
  return z;
}

// One step of two layers, with its gradients and Adam's update written out.
Tensor adam_step(const Tensor& ones) {
  const Tensor x = ones.slice(0, 0, 64).slice(1, 0, 100).eval();
  std::vector<Tensor> weights{(ones.slice(0, 0, 100).slice(1, 0, 128) / 100).eval(),
                              (ones.slice(0, 0, 128).slice(1, 0, 10) / 128).eval()};
  const Tensor hidden = clade::maximum(clade::matmul(x, weights[0]), 0);
  const Tensor error = (clade::softmax(clade::matmul(hidden, weights[1])) - x.slice(1, 0, 10)) / 64;
  const Tensor back = clade::where(hidden > 0, clade::matmul(error, weights[1].transpose()), 0);
  const std::array gradients{clade::matmul(x.transpose(), back),
                             clade::matmul(hidden.transpose(), error)};
  for (std::size_t i = 0; i < weights.size(); ++i) {
    const Tensor mean = 0.1 * gradients.at(i);
    const Tensor variance = 0.001 * clade::square(gradients.at(i));
    weights[i] -= 0.5 * (mean / 0.1) / (clade::sqrt(variance / 0.001) + 1e-8);
  }
  clade::eval(weights);
  return weights[0];
}

// A blur, a rotation, a median filter, and a stretch between two percentiles.
Tensor retouched(const Tensor& ones) {
  constexpr int side = 512;
  constexpr int reach = 4;
  Tensor image = ones.slice(0, 0, side + (2 * reach)).slice(1, 0, side + (2 * reach));
  for (const int axis : {0, 1}) {
    Tensor total = image.slice(axis, 0, side);
    for (int tap = 1; tap <= 2 * reach; ++tap) total += image.slice(axis, tap, tap + side);
    image = total / ((2 * reach) + 1);
  }
  const Tensor across = clade::arange(side) - (side / 2.0);
  const Tensor down = across.expand_dims(1);
  const auto nearest = [](const Tensor& place) {
    return clade::clip(clade::round(place + (side / 2.0)), 0, side - 1).astype(clade::DType::i32);
  };
  const Tensor rotated = clade::take(
      image, nearest(0.8 * down - 0.6 * across) * side + nearest(0.6 * down + 0.8 * across));
  std::vector<Tensor> neighbours;
  neighbours.reserve(9);
  for (int tap = 0; tap < 9; ++tap) {
    neighbours.push_back(
        rotated.slice(0, tap / 3, (tap / 3) + side - 2).slice(1, tap % 3, (tap % 3) + side - 2));
  }
  const Tensor median = clade::sort(clade::join(neighbours)).select(2, 4);
  const Tensor ranked = clade::sort(median.reshape({-1}));
  const Tensor low = ranked.select(0, ranked.size() / 100);
  const Tensor high = ranked.select(0, ranked.size() / 100 * 99);
  return (median - low + 1) / (high - low + 2);
}

struct Case {
  std::string_view name;
  Tensor (*formula)(const Tensor& ones);
  double each_element;
};

}  // namespace

int main() {
  for (const auto& [name, value] : {std::pair{"CLADE_CACHE_MB", "0"},
                                    {"POCL_KERNEL_CACHE", "0"},
                                    {"CUDA_CACHE_DISABLE", "1"}}) {
    setenv(name, value, 1);
  }
  const Tensor ones = Tensor::from(std::vector<float>(count * count, 1), {count, count});
  fmt::print("Device: {}\n\n| Formula | Seconds | Programs |\n|---|---|---|\n",
             ones.stream().device().name());
  // A context's first build also loads the compiler.
  (-ones).eval();
  clade::synchronize();
  bool is_right = true;
  for (const Case& each :
       {Case{"`join` of 1000 scaled rows", scaled_rows, 2},
        Case{"`concatenate` of 1000 columns", columns, 1},
        Case{"1000 steps of `sin(z) * 0.5 + c`", sines, 1.49870113},
        Case{"a step of an MLP with Adam", adam_step, 0.51},
        Case{"a blur, rotation, median and percentiles of a picture", retouched, 0.5}}) {
    const std::uint64_t builds = clade::counters().builds;
    std::vector<float> found;
    const Tensor data = each.formula == sines ? Tensor::from(std::vector<float>(count, 1)) : ones;
    const double seconds =
        bench::seconds_of([&] { found = each.formula(data).to_vector<float>(); });
    fmt::print("| {} | {:.2f} | {} |\n", each.name, seconds, clade::counters().builds - builds);
    for (const float value : found) is_right &= std::fabs(value - each.each_element) < 1e-4;
  }
  if (!is_right) fmt::print(stderr, "first_run_bench: a result is wrong\n");
  return is_right ? 0 : 1;
}
