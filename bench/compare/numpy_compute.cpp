// NumPy's products, statistics, special functions and draws. torch_peers.py has their peers.

#include <map>

#include "harness.hpp"

namespace bench {
namespace {

using clade::Tensor;
using std::int64_t;
using Sizes = std::vector<int64_t>;

double sum_over(int64_t count, const std::function<double(int64_t)>& term) {
  double sum = 0;
  for (int64_t k = 0; k < count; ++k) sum += term(k);
  return sum;
}

// Two square matrices and a wide one, whose columns and rows are the sizes. From left to right is
// the best order, so a peer need not search for it.
Task chain(const Sizes& sizes) {
  const int64_t columns = sizes[0];
  const int64_t side = sizes[1];
  const Tensor a = random_tensor(0, {side, side});
  const Tensor b = random_tensor(1, {side, side});
  const Tensor c = random_tensor(2, {side, columns});
  const auto element = [=, middle = b.to_vector<float>()](int64_t i) {
    std::vector<double> row(side);
    for (int64_t j = 0; j < side; ++j) {
      const double factor = random_float(0, (i / columns * side) + j);
      for (int64_t k = 0; k < side; ++k) row[k] += factor * middle[(j * side) + k];
    }
    return sum_over(
        side, [&](int64_t k) { return row[k] * random_float(2, (k * columns) + (i % columns)); });
  };
  return {evaluating([=] { return einsum("ij,jk,kl->il", a, b, c); }),
          {side * columns, element, 1e-5, 1e-5 * static_cast<double>(side)}};
}

// The sizes are sequences, heads, tokens and depth.
Task attention_scores(const Sizes& sizes) {
  const int64_t tokens = sizes[2];
  const int64_t depth = sizes[3];
  const Tensor queries = random_tensor(0, sizes);
  const Tensor keys = random_tensor(1, sizes);
  const auto element = [=](int64_t i) {
    const int64_t query = i / tokens;
    const int64_t key = (query / tokens * tokens) + (i % tokens);
    return sum_over(depth, [=](int64_t d) {
      return double{random_float(0, (query * depth) + d)} * random_float(1, (key * depth) + d);
    });
  };
  return {evaluating([=] { return einsum("bhqd,bhkd->bhqk", queries, keys); }),
          {sizes[0] * sizes[1] * tokens * tokens, element, 1e-5, 1e-4}};
}

// The sizes are rows, inner and columns.
Task complex_product(const Sizes& sizes) {
  const int64_t inner = sizes[1];
  const int64_t columns = sizes[2];
  const Tensor a = random_complex(0, {sizes[0], inner});
  const Tensor b = random_complex(1, {inner, columns});
  const auto element = [=](int64_t i) {
    std::complex<double> sum;
    for (int64_t k = 0; k < inner; ++k) {
      sum +=
          complex_at(0, (i / columns * inner) + k) * complex_at(1, (k * columns) + (i % columns));
    }
    return sum;
  };
  return complex_task([=] { return matmul(a, b); }, sizes[0] * columns, element,
                      2e-5 * std::sqrt(inner));
}

// The length is odd, since PyTorch takes the lower of two middle elements.
Task row_medians(const Sizes& sizes) {
  const auto element = [length = sizes[1]](int64_t row) {
    std::vector<float> values(length);
    for (int64_t k = 0; k < length; ++k) values[k] = random_float(0, (row * length) + k);
    std::ranges::sort(values);
    return values[length / 2];
  };
  return {evaluating([x = random_tensor(0, sizes)] { return median(x, 1); }), {sizes[0], element}};
}

// The sizes are variables and observations.
Task covariances(const Sizes& sizes) {
  const auto element = [rows = sizes[0], length = sizes[1]](int64_t i) {
    const auto x = [=](int64_t k) -> double { return random_float(0, (i / rows * length) + k); };
    const auto y = [=](int64_t k) -> double { return random_float(0, (i % rows * length) + k); };
    const double products = sum_over(length, [=](int64_t k) { return x(k) * y(k); });
    const auto count = static_cast<double>(length);
    return (products - (sum_over(length, x) * sum_over(length, y) / count)) / (count - 1);
  };
  return {evaluating([x = random_tensor(0, sizes)] { return cov(x); }),
          {sizes[0] * sizes[0], element, 1e-4}};
}

// The totals of array 1 by the bin of each element, or else the counts.
Answer totals_answer(int64_t count, int64_t bins, bool is_weighted,
                     const std::function<int64_t(int64_t)>& bin_of) {
  std::vector<double> totals(bins);
  for (int64_t i = 0; i < count; ++i) totals[bin_of(i)] += is_weighted ? random_float(1, i) : 1;
  const double error = 1e-6 * static_cast<double>(count) / static_cast<double>(bins);
  return {bins, [=](int64_t bin) { return totals[bin]; }, 0, is_weighted ? error : 0};
}

Tensor random_ids(int64_t count, int64_t bins) {
  return (Tensor::from(first_elements(random_word, 0, count)).astype(clade::DType::i64) % bins)
      .eval();
}

// The sizes, here and below, are elements and bins.
Task weighted_histogram(const Sizes& sizes) {
  const int64_t bins = sizes[1];
  const Tensor x = random_tensor(0, {sizes[0]});
  const Tensor weights = random_tensor(1, {sizes[0]});
  const auto bin_of = [=](int64_t i) {
    const double place = (random_float(0, i) + 1.0) / 2 * static_cast<double>(bins);
    return std::min(static_cast<int64_t>(place), bins - 1);
  };
  return {evaluating([=] { return histogram(x, bins, -1, 1, weights); }),
          totals_answer(sizes[0], bins, true, bin_of)};
}

Task counts(const Sizes& sizes) {
  const int64_t bins = sizes[1];
  const Tensor ids = random_ids(sizes[0], bins);
  return {
      evaluating([=] { return bincount(ids, bins); }),
      totals_answer(sizes[0], bins, false, [=](int64_t i) { return random_word(0, i) % bins; })};
}

// The sizes are rows, their length, and segments.
Task segment_sums(const Sizes& sizes) {
  const int64_t length = sizes[1];
  const int64_t segments = sizes[2];
  const Tensor values = random_tensor(1, {sizes[0], length});
  const Tensor ids = random_ids(sizes[0], segments);
  const auto bin_of = [=](int64_t i) {
    return (random_word(0, i / length) % segments * length) + (i % length);
  };
  return {evaluating([=] { return segment_sum(values, ids, segments); }),
          totals_answer(values.size(), segments * length, true, bin_of)};
}

// The sizes are elements, and the equal intervals between the points.
Task interpolation(const Sizes& sizes) {
  const int64_t intervals = sizes[1];
  const Tensor x = random_tensor(0, {sizes[0]});
  const Tensor xp = clade::linspace(-1, 1, intervals + 1).eval();
  const Tensor fp = random_tensor(1, {intervals + 1});
  const auto element = [=](int64_t i) {
    const double place = (random_float(0, i) + 1.0) / 2 * static_cast<double>(intervals);
    const auto left = static_cast<int64_t>(place);
    return std::lerp(double{random_float(1, left)}, double{random_float(1, left + 1)},
                     place - std::floor(place));
  };
  return {evaluating([=] { return interp(x, xp, fp); }), {sizes[0], element, 0, 1e-4}};
}

Task inverse_erf(const Sizes& sizes) {
  const Tensor x = (0.99F * random_tensor(0, sizes)).eval();
  const auto by_bisection = [](int64_t i) {
    double y = 0;
    for (int bit = 0; bit < 40; ++bit) {
      y += std::ldexp(std::erf(y) < 0.99F * random_float(0, i) ? 1.0 : -1.0, -bit);
    }
    return y;
  };
  return {evaluating([=] { return erfinv(x); }), {x.size(), by_bisection}};
}

Task log_gamma(const Sizes& sizes) {
  const Tensor x = (5 + 4.5 * random_tensor(0, sizes)).eval();
  const auto element = [](int64_t i) { return std::lgamma(5 + (4.5 * random_float(0, i))); };
  return {evaluating([=] { return lgamma(x); }), {x.size(), element, 1e-5, 1e-5}};
}

// The sizes are draws and the parameter, which in all three distributions is both the mean and the
// variance. Those are the two "elements".
Task draws(const Sizes& sizes, Tensor (*draw)(int64_t, double)) {
  const int64_t count = sizes[0];
  const auto parameter = static_cast<double>(sizes[1]);
  const auto moment = [](const Tensor& x, int64_t i) {
    return (i == 0 ? mean(x) : var(x)).item<double>();
  };
  return {inspecting([=] { return draw(count, parameter); }, moment),
          {2, [=](int64_t) { return parameter; }, 20 / std::sqrt(count), 0}};
}

Task exponential_draws(const Sizes& sizes) {
  return draws(sizes, [](int64_t n, double) { return clade::random_exponential({n}, 1); });
}

Task gamma_draws(const Sizes& sizes) {
  return draws(sizes, [](int64_t n, double alpha) { return clade::random_gamma({n}, 1, alpha); });
}

Task poisson_draws(const Sizes& sizes) {
  return draws(sizes, [](int64_t n, double rate) { return clade::random_poisson({n}, 1, rate); });
}

}  // namespace

std::optional<Task> numpy_compute_task(const Job& job) {
  static const std::map<std::string, Task (*)(const Sizes&)> tasks{
      {"einsum_chain", chain},
      {"einsum_attention", attention_scores},
      {"complex_matmul", complex_product},
      {"median", row_medians},
      {"cov", covariances},
      {"histogram", weighted_histogram},
      {"bincount", counts},
      {"segment_sum", segment_sums},
      {"interp", interpolation},
      {"erfinv", inverse_erf},
      {"lgamma", log_gamma},
      {"exponential_draws", exponential_draws},
      {"gamma_draws", gamma_draws},
      {"poisson_draws", poisson_draws}};
  const auto found = tasks.find(job.kind);
  if (found == tasks.end()) return {};
  return found->second(job.sizes);
}

}  // namespace bench
