// Clustering, searching and counting.

#include "programs.hpp"

namespace bench {

using namespace clade;

// One step of Lloyd's algorithm.
Program k_means(Inputs& inputs, Count points, Count features, Count clusters) {
  const Tensor x = inputs.uniform({points, features});
  const Tensor centres = inputs.uniform({clusters, features}, -0.5, 0.5);
  return {[=]() -> Results {
    const Tensor distances = sum(square(x(Slice{}, new_axis) - centres), -1);
    const Tensor labels = argmin(distances, 1, keepdims);
    const Tensor sums = scatter_add(zeros_like(centres), labels, x, 0);
    const Tensor counts = scatter_add(zeros({clusters, 1}), labels, 1, 0);
    return {sums / maximum(counts, 1)};
  }};
}

// One step of expectation-maximisation, with diagonal covariances.
Program gaussian_mixture(Inputs& inputs, Count points, Count features, Count components) {
  const Tensor x = inputs.uniform({points, features});
  const Tensor weights = inputs.uniform({components}, 0.5, 1.5);
  const Tensor means = inputs.uniform({components, features}, -0.5, 0.5);
  const Tensor variances = inputs.uniform({components, features}, 0.2, 0.4);
  return {[=]() -> Results {
    const Tensor deviations = square(x(Slice{}, new_axis) - means) / variances;
    const Tensor log_densities = log(weights) - 0.5 * sum(deviations + log(variances), -1);
    const Tensor responsibilities = softmax(log_densities).transpose();
    const Tensor totals = sum(responsibilities, 1, keepdims);
    const Tensor next_means = matmul(responsibilities, x) / totals;
    const Tensor next_variances = matmul(responsibilities, x * x) / totals - square(next_means);
    return {totals / points, next_means, next_variances};
  }};
}

Program nearest_neighbours(Inputs& inputs, Count queries, Count points, Count features, Count k) {
  const Tensor q = inputs.uniform({queries, features});
  const Tensor x = inputs.uniform({points, features});
  return {[=]() -> Results {
    const Tensor squares = sum(q * q, 1, keepdims) + sum(x * x, 1) - 2 * matmul(q, x.transpose());
    const TopK nearest = top_k(squares, k, 1, Order::ascending);
    return {sqrt(nearest.values), nearest.indices};
  }};
}

Program count_labels(Inputs& inputs, Count count, Count bins) {
  const Tensor labels = inputs.integers({count}, bins);
  return {[=]() -> Results { return {scatter_add(zeros({bins}, DType::i64), labels, 1, 0)}; }};
}

}  // namespace bench
