// k-means clustering with tensors. Broadcasting pairs every point with every centre, and fusion
// sees to it that those differences are never stored.

#include <clade/clade.hpp>

#include "example.hpp"

namespace {

using namespace clade;

// One step of Lloyd's algorithm, for points [n, d] and centres [k, d].
Tensor move_centres(const Tensor& points, const Tensor& centres) {
  const Tensor each_point = points.expand_dims(1);                                // [n, 1, d]
  const Tensor nearest = argmin(sum(square(each_point - centres), 2), 1).eval();  // [n]
  const Tensor is_member =
      nearest.reshape({-1, 1, 1}) == arange(centres.shape()[0]).reshape({-1, 1});  // [n, k, 1]
  const Tensor counts = sum(is_member, 0);                                         // [k, 1]
  return where(counts > 0, sum(each_point * is_member, 0) / counts, centres);
}

}  // namespace

int main() {
  const Tensor sources = Tensor::from({{-4.0, 0.0}, {4.0, 1.0}, {0.0, 6.0}});
  const Tensor points = (sources + 0.5 * random_normal({10'000, 3, 2}, 1)).reshape({-1, 2}).eval();

  Tensor centres = Tensor::from({{-5.0, 0.0}, {-3.0, 0.0}, {-4.0, 2.0}});
  for (int step = 1; step <= 100; ++step) {
    const Tensor moved = move_centres(points, centres).eval();
    const bool has_settled = all(moved == centres).item<bool>();
    centres = moved;
    std::cout << "step " << step << ": " << centres << '\n';
    if (has_settled) break;
  }

  return example::check(
      example::are_close(centres.to_vector<float>(), sources.to_vector<float>(), 0.02),
      "the centres are those that the points were scattered around");
}
