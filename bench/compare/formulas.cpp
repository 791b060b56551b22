// Element-wise formulas and reductions, written as a user would. The sizes are rows and columns.

#include <numbers>

#include "harness.hpp"

namespace bench {
namespace {

using clade::keepdims;
using clade::Tensor;

constexpr int repeats = 100;

double a_at(std::int64_t i) { return random_float(0, i); }
double b_at(std::int64_t i) { return random_float(1, i); }

// These three serve tensors and doubles alike.

template <class T>
T tanh_of(const T& a, const T& b) {
  using std::tanh;
  return tanh(a * b + a);
}

// The price of a European call.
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

template <class T>
T repeated(bool takes_tanh, T a, const T& b, const T& c) {
  using std::tanh;
  for (int i = 0; i < repeats; ++i) a = takes_tanh ? tanh(a) : a * b + c;
  return a;
}

double total(std::int64_t first, std::int64_t count, std::int64_t step = 1) {
  double sum = 0;
  for (std::int64_t i = 0; i < count; ++i) sum += a_at(first + (i * step));
  return sum;
}

std::optional<Task> map_task(const std::string& kind, std::int64_t rows, std::int64_t columns) {
  const bool is_tanh = kind.starts_with("tanh");
  if (!is_tanh && !kind.starts_with("black_scholes")) return {};
  const auto on_device = is_tanh ? tanh_of<Tensor> : black_scholes<Tensor>;
  const auto on_host = is_tanh ? tanh_of<double> : black_scholes<double>;
  const std::int64_t count = rows * columns;
  const std::int64_t shift = kind.ends_with("_sliced") ? 1 : 0;
  const std::int64_t period = kind.ends_with("_broadcast") ? columns : count;
  const Tensor a = random_tensor(0, {count / period, period});
  const Tensor b = random_tensor(1, {period});
  const auto formula = [=] {
    return shift == 0 ? on_device(a, b) : on_device(a.slice(1, 0, -1), b.slice(0, 1, count));
  };
  return Task{
      evaluating(formula),
      {count - shift, [=](std::int64_t i) { return on_host(a_at(i), b_at((i + shift) % period)); },
       1e-5, is_tanh ? 1e-6 : 2e-5}};
}

std::optional<Task> reduction_task(const std::string& kind, std::int64_t rows,
                                   std::int64_t columns) {
  const std::int64_t count = rows * columns;
  const Tensor x = random_tensor(0, {rows, columns});
  const double error = 2e-6 * std::sqrt(count);
  if (kind == "sum" || kind == "sum_read") {
    return Task{evaluating([=] { return sum(x); }, kind == "sum_read"),
                {1, [=](std::int64_t) { return total(0, count); }, 1e-5, error}};
  }
  if (kind == "row_sums") {
    return Task{
        evaluating([=] { return sum(x, 1); }),
        {rows, [=](std::int64_t row) { return total(row * columns, columns); }, 1e-5, 1e-4}};
  }
  if (kind == "column_sums") {
    return Task{
        evaluating([=] { return sum(x, 0); }),
        {columns, [=](std::int64_t column) { return total(column, rows, columns); }, 1e-5, 1e-3}};
  }
  if (kind != "argmax") return {};
  const auto first_greatest = [=](std::int64_t) {
    std::int64_t best = 0;
    double greatest = -1;
    for (std::int64_t i = 0; i < count; ++i) {
      if (a_at(i) > greatest) greatest = a_at(best = i);
    }
    return static_cast<double>(best);
  };
  return Task{evaluating([=] { return argmax(x); }), {1, first_greatest, 0, 0}};
}

Task softmax_task(std::int64_t rows, std::int64_t columns, int axis) {
  const Tensor x = random_tensor(0, {rows, columns});
  const auto formula = [=] {
    const Tensor e = exp(x - max(x, axis, keepdims));
    return e / sum(e, axis, keepdims);
  };
  const auto element = [=](std::int64_t i) {
    double sum = 0;
    for (std::int64_t j = 0; j < x.shape()[axis]; ++j) {
      sum += std::exp(a_at(axis == 0 ? (j * columns) + (i % columns) : i - (i % columns) + j));
    }
    return std::exp(a_at(i)) / sum;
  };
  return {evaluating(formula), {rows * columns, element, 1e-5, 0}};
}

Task layer_norm_task(std::int64_t rows, std::int64_t length) {
  const Tensor x = random_tensor(0, {rows, length});
  const auto formula = [=] {
    const Tensor d = x - mean(x, 1, keepdims);
    return d / sqrt(mean(d * d, 1, keepdims) + 1e-5);
  };
  const auto element = [=](std::int64_t i) {
    const std::int64_t first = i / length * length;
    const double mean = total(first, length) / static_cast<double>(length);
    double squares = 0;
    for (std::int64_t j = 0; j < length; ++j) squares += std::pow(a_at(first + j) - mean, 2);
    return (a_at(i) - mean) / std::sqrt((squares / static_cast<double>(length)) + 1e-5);
  };
  return {evaluating(formula), {rows * length, element}};
}

Task repeated_task(bool takes_tanh, std::int64_t count) {
  const Tensor a = random_tensor(0, {count});
  const Tensor b = random_tensor(1, {count});
  const Tensor c = random_tensor(2, {count});
  const auto element = [=](std::int64_t i) {
    return repeated<double>(takes_tanh, a_at(i), b_at(i), random_float(2, i));
  };
  return {evaluating([=] { return repeated(takes_tanh, a, b, c); }, true),
          {count, element, 1e-4, 1e-4}};
}

// There is no one right answer, so its one "element" is the mean of the squares, near 1.
Task normal_task(std::int64_t count) {
  Contestant clade = evaluating([=] { return clade::random_normal({count}, 1); }, true);
  clade.element = [count, value = clade.element](std::int64_t) {
    double squares = 0;
    for (std::int64_t i = 0; i < count; ++i) squares += value(i) * value(i);
    return squares / static_cast<double>(count);
  };
  return {clade, {1, [](std::int64_t) { return 1.0; }, 0, 8 / std::sqrt(count)}};
}

}  // namespace

std::optional<Task> formula_task(const Job& job) {
  if (job.sizes.size() != 2) return {};
  const std::int64_t rows = job.sizes[0];
  const std::int64_t columns = job.sizes[1];
  if (job.kind == "softmax") return softmax_task(rows, columns, 1);
  if (job.kind == "column_softmax") return softmax_task(rows, columns, 0);
  if (job.kind == "layer_norm") return layer_norm_task(rows, columns);
  if (job.kind == "normal_read") return normal_task(rows * columns);
  if (job.kind.starts_with("repeated_"))
    return repeated_task(job.kind == "repeated_tanh", rows * columns);
  if (job.kind == "transpose") {
    return Task{
        evaluating([x = random_tensor(0, {rows, columns})] { return x.transpose(); }),
        {rows * columns, [=](std::int64_t i) { return a_at((i % rows * columns) + (i / rows)); }}};
  }
  const std::optional<Task> map = map_task(job.kind, rows, columns);
  return map ? map : reduction_task(job.kind, rows, columns);
}

}  // namespace bench
