#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <span>

#include "harness.hpp"

namespace bench {
namespace {

using clade::keepdims;
using clade::Tensor;

constexpr std::size_t width = 1024;

// The price of a European call, for tensors and for doubles alike.
template <class T>
T black_scholes(const T& a, const T& b) {
  using std::erf, std::log, std::sqrt, std::exp;
  const double rate = 0.02;
  const double volatility = 0.3;
  const auto normal = [](const T& x) { return 0.5 + 0.5 * erf(x * (1 / std::numbers::sqrt2)); };
  const T spot = 30 + 10 * a;
  const T years = 1.25 + b;
  const T spread = volatility * sqrt(years);
  const T d1 = (log(spot / 30) + (rate + volatility * volatility / 2) * years) / spread;
  return spot * normal(d1) - 30 * exp(-rate * years) * normal(d1 - spread);
}

double total(std::span<const float> values) {
  return std::accumulate(values.begin(), values.end(), 0.0);
}

std::vector<Workload> maps(const Inputs& in, const Tensor& a, const Tensor& b) {
  const auto tanh_of = [](double x, double y) { return std::tanh(x * y + x); };
  const Tensor row = b.slice(0, 0, width).eval();
  const auto side = static_cast<std::size_t>(std::sqrt(in.a.size()));
  return {
      {"tanh(a*b+a)", [=] { return tanh(a * b + a); },
       [=, &in](std::size_t i) { return tanh_of(in.a[i], in.b[i]); }},
      {"tanh, b broadcast",
       [=] {
         const Tensor x = a.reshape({-1, width});
         return tanh(x * row + x);
       },
       [=, &in](std::size_t i) { return tanh_of(in.a[i], in.b[i % width]); }},
      {"tanh, b sliced",
       [=] {
         const Tensor x = a.slice(0, 0, -1);
         return tanh(x * b.slice(0, 1, b.size()) + x);
       },
       [=, &in](std::size_t i) { return tanh_of(in.a[i], in.b[i + 1]); }},
      {"Black-Scholes", [=] { return black_scholes(a, b); },
       [&in](std::size_t i) { return black_scholes<double>(in.a[i], in.b[i]); }, 1e-5, 2e-5},
      {"transpose",
       [=] {
         return a.slice(0, 0, static_cast<std::int64_t>(side * side))
             .reshape({side, side})
             .transpose();
       },
       [=, &in](std::size_t i) { return in.a[(i % side * side) + (i / side)]; }},
  };
}

std::vector<Workload> reductions(const Inputs& in, const Tensor& a) {
  const Tensor rows = a.reshape({-1, width});
  const auto column_sum = [&in](std::size_t column) {
    double sum = 0;
    for (std::size_t i = column; i < in.a.size(); i += width) sum += in.a[i];
    return sum;
  };
  return {
      {"sum", [=] { return sum(a); }, [&in](std::size_t) { return total(in.a); }, 1e-5, 1e-2},
      {"row sums", [=] { return sum(rows, 1); },
       [&in](std::size_t row) { return total(std::span(in.a).subspan(row * width, width)); }, 1e-5,
       1e-4},
      {"column sums", [=] { return sum(rows, 0); }, column_sum, 1e-5, 1e-3},
      {"argmax", [=] { return argmax(a); },
       [&in](std::size_t) {
         return static_cast<float>(std::ranges::max_element(in.a) - in.a.begin());
       },
       0, 0},
  };
}

std::vector<Workload> normalisations(const Inputs& in, const Tensor& a, std::size_t length) {
  const Tensor x =
      a.slice(0, 0, static_cast<std::int64_t>(in.a.size() / length * length)).reshape({-1, length});
  const auto row_of = [=, &in](std::size_t i) {
    return std::span(in.a).subspan(i / length * length, length);
  };
  const auto softmax = [=] {
    const Tensor e = exp(x - max(x, 1, keepdims));
    return e / sum(e, 1, keepdims);
  };
  const auto layer_norm = [=] {
    const Tensor d = x - mean(x, 1, keepdims);
    return d / sqrt(mean(d * d, 1, keepdims) + 1e-5);
  };
  const auto host_softmax = [=, &in](std::size_t i) {
    double sum = 0;
    for (const double value : row_of(i)) sum += std::exp(value - in.a[i]);
    return 1 / sum;
  };
  const auto host_layer_norm = [=, &in](std::size_t i) {
    const double mean = total(row_of(i)) / static_cast<double>(length);
    double squares = 0;
    for (const double value : row_of(i)) squares += (value - mean) * (value - mean);
    return (in.a[i] - mean) / std::sqrt((squares / static_cast<double>(length)) + 1e-5);
  };
  return {{fmt::format("softmax {}", length), softmax, host_softmax, 1e-5, 0},
          {fmt::format("layer norm {}", length), layer_norm, host_layer_norm}};
}

}  // namespace

std::vector<Workload> make_workloads(const Inputs& inputs) {
  const Tensor a = Tensor::from(inputs.a);
  std::vector<Workload> all = maps(inputs, a, Tensor::from(inputs.b));
  std::ranges::move(reductions(inputs, a), std::back_inserter(all));
  for (const std::size_t length : {128, 1000, 1023, 1024, 4096, 32768}) {
    if (length <= inputs.a.size())
      std::ranges::move(normalisations(inputs, a, length), std::back_inserter(all));
  }
  return all;
}

}  // namespace bench
