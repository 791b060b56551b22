// Formulas fused into products, scans and sorts, against the same with each stage written to
// memory.

#include <clade/clade.hpp>

#include <fmt/core.h>

#include "timing.hpp"

#include <functional>
#include <stdexcept>

namespace {

using namespace clade;

/// What a formula does between two of its stages.
using Between = std::function<Tensor(const Tensor&)>;
using Formula = std::function<Tensor(const Between&)>;

// Small integers, so that both ways give the same bits.
Tensor integers(const Shape& shape, DType dtype = DType::f32) {
  static std::uint64_t seed = 0;
  return random_integers(shape, ++seed, -3, 4).astype(dtype).eval();
}

void compare(std::string_view name, const Formula& formula) {
  const std::array<Between, 2> ways{[](const Tensor& x) { return x; },
                                    [](const Tensor& x) { return fusion_barrier(x); }};
  if (!all(formula(ways[0]).eval() == formula(ways[1]).eval()).item<bool>())
    throw std::runtime_error("the results differ");
  std::array<std::vector<double>, 2> times;
  for (int turn = 0; turn < 30; ++turn) {
    times.at(turn % 2).push_back(1e3 * bench::seconds_of([&] {
                                   formula(ways.at(turn % 2)).eval();
                                   synchronize();
                                 }));
  }
  fmt::print("| {} | {:.3g} | {:.3g} |\n", name, bench::median(times[0]), bench::median(times[1]));
}

void compare_nearest(std::int64_t count, std::int64_t dimensions, DType dtype) {
  const Tensor points = integers({count, dimensions}, dtype);
  const Tensor centres = integers({dimensions, 256}, dtype);
  const Tensor norms = sum(square(centres), 0).eval();
  compare(fmt::format("the nearest of 256 centres to {} points in {} dimensions, {}", count,
                      dimensions, to_string(dtype)),
          [&](const Between& between) {
            return argmin(norms - 2 * between(matmul(points, centres)), 1);
          });
}

}  // namespace

int main() {
  const Device device = default_stream().device();
  const bool is_cpu = device.is_cpu();
  const std::int64_t count = is_cpu ? 1 << 16 : 1 << 20;
  fmt::print("Device: {}\n\n| Work | Fused, ms | Apart, ms |\n|---|---|---|\n", device.name());
  compare_nearest(count, 3, DType::f32);
  compare_nearest(count, 32, DType::f32);
  compare_nearest(count, 64, DType::f16);

  const std::int64_t side = is_cpu ? 1024 : 4096;
  const Tensor square_matrix = integers({side, side});
  compare(fmt::format("the row maxima of a product of {}^3", side), [&](const Between& between) {
    return max(between(matmul(square_matrix, square_matrix)), 1);
  });
  const Tensor weights = integers({4 * side, side}, DType::i8);
  const Tensor vector = integers({side});
  compare(fmt::format("i8 weights of {}x{} by a vector", 4 * side, side),
          [&](const Between& between) {
            return matmul(between(weights.astype(DType::f32) * 0.5), vector);
          });

  const Tensor x = integers({64 * count}, DType::i32);
  compare(fmt::format("`scan(x * x) - x` of {}", x.size()), [&](const Between& between) {
    return between(scan(between(x * x), ReduceOp::sum, 0)) - x;
  });
  compare(fmt::format("`sort(abs(x)) * 2` of {}", x.size()),
          [&](const Between& between) { return between(sort(between(abs(x)))) * 2; });
}
