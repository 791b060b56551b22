#include "jobs.hpp"
#include "support/devices.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <tuple>

namespace clade::test {
namespace {

/// A read that has failed may be tried again, and must then throw or give the right values.
void expect_values(const Tensor& tensor, const std::vector<float>& expected, float tolerance = 0) {
  const auto check = [&] {
    EXPECT_THAT(tensor.to_vector<float>(),
                testing::Pointwise(testing::FloatNear(tolerance), expected));
  };
  try {
    check();
  } catch (const Error&) {
    check();
    throw;
  }
}

template <class Formula>
std::vector<float> tabulate(int size, const Formula& formula) {
  std::vector<float> values(size);
  for (int index = 0; index < size; ++index) values[index] = static_cast<float>(formula(index));
  return values;
}

/// The numbers from `seed` upwards.
Tensor ramp(Workbench& bench, int seed, const Shape& shape = {job_size}) {
  return Tensor::from(ascending<float>(seed, shape.element_count()), shape, bench.stream());
}

void evaluate_tensors(Workbench& bench, int seed) {
  const Tensor x = Tensor::from(ascending(seed), {8, 8}, bench.stream());
  const Tensor above_least = x - min(x, 1, keepdims);
  EXPECT_EQ(sum(above_least * seed).item<int>(), 8 * 28 * seed);
}

void check_indices(Workbench& bench, int seed) {
  const Tensor x = Tensor::from(ascending(seed), bench.stream());
  const Tensor inside = take(x, x - seed).eval();
  const Tensor outside = take(x, x - (seed - 1)).eval();
  EXPECT_EQ(inside.to_vector_async<int>().get(), ascending(seed));
  try {
    std::ignore = outside.to_vector<int>();
    ADD_FAILURE() << "the last index is out of range";
  } catch (const IndexError& error) {
    EXPECT_THAT(error.what(), testing::HasSubstr("index 64"));
  }
}

void multiply_matrices(Workbench& bench, int seed) {
  const std::vector<float> host = ascending<float>(seed);
  std::vector<float> expected(job_size, 1);
  for (std::size_t i = 0; i < job_size; ++i) {
    for (std::size_t k = 0; k < 8; ++k) expected[i] += host[i / 8 * 8 + k] * host[k * 8 + i % 8];
  }
  const Tensor x = Tensor::from(host, {8, 8}, bench.stream());
  EXPECT_EQ((matmul(x, x) + 1).to_vector<float>(), expected);
}

void sort_in_place(Workbench& bench, int seed) {
  std::vector<int> host = ascending(seed);
  std::ranges::reverse(host);
  const Buffer<int> keys(shared_context(), host);
  ops::sort(bench.stream(), keys, keys).wait();
  EXPECT_EQ(bench.queue().read(keys), ascending(seed));
}

void update_in_place(Workbench& bench, int seed) {
  Tensor x = (ramp(bench, seed) + 1).eval();
  x = x.at(Slice{0, 8}).add(100);
  expect_values(x, tabulate(job_size, [&](int i) { return seed + i + (i < 8 ? 101 : 1); }));
}

void scan_rows(Workbench& bench, int seed) {
  expect_values(cumsum(ramp(bench, seed) - seed, 0),
                tabulate(job_size, [](int i) { return i * (i + 1) / 2; }));
}

// The size of its result depends on the data, so it reads from the device halfway.
void select_by_mask(Workbench& bench, int seed) {
  const Tensor x = ramp(bench, seed);
  expect_values(x(x >= seed + 60), ascending<float>(seed + 60, 4));
}

void count_labels(Workbench& bench, int seed) {
  const Tensor labels = Tensor::from(ascending(seed), bench.stream()) % 8;
  expect_values(bincount(labels, 8), std::vector<float>(8, 8));
}

void convolve_images(Workbench& bench, int seed) {
  const Tensor filters = Tensor::from(std::vector<float>(4, 1), {2, 2, 1, 1}, bench.stream());
  expect_values(conv2d(ramp(bench, seed, {1, 8, 8, 1}), filters),
                tabulate(49, [&](int i) { return 4 * (seed + (i / 7 * 8) + (i % 7)) + 18; }));
}

// With equal scores, each query gets the mean of the values up to its own position.
void attend(Workbench& bench, int seed) {
  const Tensor values = ramp(bench, seed, {1, 1, 8, 8});
  expect_values(attention(values * 0, values, values, AttentionOptions().causal()),
                tabulate(job_size, [&](int i) { return seed + (i / 8 * 4) + (i % 8); }), 1e-2F);
}

// The stream keeps a table of twiddle factors for it.
void transform(Workbench& bench, int seed) {
  std::vector<float> impulse(job_size);
  impulse[5] = static_cast<float>(seed);
  expect_values(abs(fft::fft(Tensor::from(impulse, bench.stream()))),
                std::vector(job_size, impulse[5]), 1e-2F);
}

void filter_image(Workbench& bench, int seed) {
  expect_values(ndimage::maximum_filter(ramp(bench, seed, {8, 8}), Shape{3, 3}),
                tabulate(job_size, [&](int i) {
                  return seed + (8 * std::min(i / 8 + 1, 7)) + std::min(i % 8 + 1, 7);
                }));
}

void label_regions(Workbench& bench, int seed) {
  const auto is_stripe = [&](int i) { return (i / 8 + seed) % 2 == 0; };
  const Tensor stripes = Tensor::from(tabulate(job_size, is_stripe), {8, 8}, bench.stream());
  expect_values(ndimage::label(stripes).labels,
                tabulate(job_size, [&](int i) { return is_stripe(i) ? i / 16 + 1 : 0; }));
}

void solve_small_systems(Workbench& bench, int seed) {
  const Tensor right = ramp(bench, seed, {2});
  const auto matrix = [&](const std::vector<float>& elements) {
    return Tensor::from(elements, {2, 2}, bench.stream());
  };
  expect_values(linalg::solve(matrix({0, 1, 1, 0}), right),
                tabulate(2, [&](int i) { return seed + 1 - i; }));
  try {
    std::ignore = linalg::solve(matrix({1, 1, 1, 1}), right).to_vector<float>();
    ADD_FAILURE() << "the matrix is singular";
  } catch (const LinalgError& error) {
    EXPECT_THAT(error.what(), testing::HasSubstr("singular"));
  }
}

// It takes several launches, with scratch memory. The factor of min(i, j) + 1 is a triangle of
// ones.
void factorise(Workbench& bench, int seed) {
  constexpr int side = 40;
  const int scale = seed % 7 + 1;
  const auto element = [&](int i) { return (std::min(i / side, i % side) + 1) * scale * scale; };
  expect_values(
      linalg::cholesky(Tensor::from(tabulate(side * side, element), {side, side}, bench.stream())),
      tabulate(side * side, [&](int i) { return i % side <= i / side ? scale : 0; }), 1e-3F);
}

// The eigenvalues of a matrix of ones are its side and zeros. A check of convergence travels with
// them.
void find_eigenvalues(Workbench& bench, int seed) {
  constexpr int side = 40;
  const int scale = seed % 7 + 1;
  const Tensor matrix = Tensor::from(tabulate(side * side, [&](int /*i*/) { return scale; }),
                                     {side, side}, bench.stream());
  expect_values(linalg::eigvalsh(matrix),
                tabulate(side, [&](int i) { return i == side - 1 ? side * scale : 0; }), 1e-2F);
}

void shuffle(Workbench& bench, int seed) {
  std::vector<float> drawn = random_permutation(job_size, seed, bench.stream()).to_vector<float>();
  EXPECT_NE(drawn, ascending<float>(0));
  std::ranges::sort(drawn);
  EXPECT_EQ(drawn, ascending<float>(0));
}

void differentiate(Workbench& bench, int seed) {
  const auto squares = checkpoint([](const Tensor& x) { return x * x; });
  expect_values(grad([&](const Tensor& x) { return sum(squares(x)); })(ramp(bench, seed)),
                tabulate(job_size, [&](int i) { return 2 * (seed + i); }));
}

void call_own_kernel(Workbench& bench, int seed) {
  const Output counters{.shape = {job_size}, .dtype = DType::i32, .fill = seed};
  const Tensor result =
      call_kernel(bench.stream(), bench.add(), Grid{job_size}, counters, 2).front();
  expect_values(result + 1, tabulate(job_size, [&](int /*i*/) { return seed + 3; }));
}

}  // namespace

std::vector<Job> tensor_jobs() {
  return {{"Tensors", evaluate_tensors, 100},
          {"Indices", check_indices, 50},
          {"Matmul", multiply_matrices, 50},
          {"Sort", sort_in_place, 50},
          {"UpdateInPlace", update_in_place, 20},
          {"Scan", scan_rows, 20},
          {"Mask", select_by_mask, 20},
          {"Bincount", count_labels, 20},
          {"Conv2d", convolve_images, 20},
          {"Attention", attend, 20},
          {"Fft", transform, 20},
          {"Filter", filter_image, 20},
          {"Label", label_regions, 20},
          {"Solve", solve_small_systems, 20},
          {"Cholesky", factorise, 10},
          {"Eigenvalues", find_eigenvalues, 5},
          {"Random", shuffle, 20},
          {"Gradient", differentiate, 20},
          {"CallKernel", call_own_kernel, 20}};
}

}  // namespace clade::test
