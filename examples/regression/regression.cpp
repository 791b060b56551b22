// Finds the principal components of a table, and fits a linear model to it by least squares.
//
// usage: regression [TABLE.npz]
//
// The file has `x`, with a row for each sample, and `y`, with a number for each; in NumPy,
// `np.savez("table.npz", x=x, y=y)` writes it. Without a file, it first writes
// regression_table.npz.

#include <clade/clade.hpp>
#include <clade/io.hpp>

#include <iostream>

#include "example.hpp"

using namespace clade;

namespace {

struct Analysis {
  Tensor deviations;  // along each principal component
  Tensor weights;
  Tensor intercept;
};

Analysis analyse(const std::string& path) {
  const std::map<std::string, Tensor> table = load_npz(path);
  if (!table.contains("x") || !table.contains("y") || table.at("x").rank() != 2)
    throw ArgumentError(path + " must have a matrix named x, and a vector named y");
  const Tensor x = table.at("x") - mean(table.at("x"), 0);
  const Tensor y = table.at("y") - mean(table.at("y"), 0);

  const auto [u, s, components] = linalg::svd(x, linalg::reduced);
  const Tensor variances = square(s) / (x.shape()[0] - 1);
  std::cout << "share of the variance: " << variances / sum(variances) << '\n'
            << "first component: " << components(0) << '\n';

  const Tensor weights = linalg::lstsq(x, y).eval();
  const Tensor intercept = mean(table.at("y"), 0) - matmul(mean(table.at("x"), 0), weights);
  std::cout << "weights: " << weights << '\n'
            << "intercept: " << intercept << '\n'
            << "R squared: " << 1 - (sum(square(matmul(x, weights) - y)) / sum(square(y))) << '\n';
  return {sqrt(variances), weights, intercept};
}

int analyse_own_table() {
  const std::vector<float> deviations{4, 2, 1, 0.5};
  const std::vector<float> weights{1.5, -2, 0, 0.25};
  const Tensor rotation = linalg::qr(random_normal({4, 4}, 1)).q;
  const Tensor x = matmul(random_normal({20'000, 4}, 2) * Tensor::from(deviations), rotation) + 10;
  const Tensor y = matmul(x, Tensor::from(weights)) + 7 + (0.01 * random_normal({20'000}, 3));
  save_npz("regression_table.npz", {{"x", x}, {"y", y}});

  const Analysis found = analyse("regression_table.npz");
  return example::check(example::are_close(found.deviations.to_vector<float>(), deviations, 0.06) &&
                            example::are_close(found.weights.to_vector<float>(), weights, 1e-3) &&
                            std::abs(found.intercept.item<float>() - 7) < 0.01,
                        "the deviations and the model are those that the table was made from");
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc == 1) return analyse_own_table();
  analyse(argv[1]);
} catch (const Error& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
