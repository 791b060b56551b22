// Products in formulas. Their kernels are tested in the ops module.

#include "streams.hpp"
#include "support/errors.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <complex>

namespace clade {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// Whole numbers from -4 to 4, so that every sum is exact.
Tensor whole_numbers(const Shape& shape, const Stream& stream) {
  std::vector<float> values(shape.element_count());
  static unsigned state = 1;
  for (float& value : values) value = static_cast<float>((state = (state * 75) % 65537) % 9) - 4;
  return Tensor::from(values, shape, stream);
}

// The product of two matrices, on the host.
std::vector<double> host_product(const Tensor& a, const Tensor& b) {
  const std::vector<double> left = a.to_vector<double>();
  const std::vector<double> right = b.to_vector<double>();
  const auto columns = static_cast<std::size_t>(b.shape()[1]);
  const std::size_t inner = right.size() / columns;
  std::vector<double> sums(left.size() / inner * columns);
  for (std::size_t i = 0; i < sums.size(); ++i) {
    for (std::size_t k = 0; k < inner; ++k) {
      sums[i] += left[(i / columns * inner) + k] * right[(k * columns) + (i % columns)];
    }
  }
  return sums;
}

void expect_launches(const Tensor& result, std::uint64_t launches) {
  const std::string plan = explain(result);
  EXPECT_EQ(test::count_launches([&] { result.eval(); }), launches) << plan;
}

class Products : public test::OnEachFamily {
 protected:
  static Tensor numbers(const Shape& shape) { return whole_numbers(shape, stream()); }
};
CLADE_ON_EACH_FAMILY(Products);

CLADE_LABELS(small, each_runtime);
TEST_P(Products, TakeABiasAndAnActivationIntoTheirKernel) {
  for (const std::int64_t columns : {24, 19}) {
    const Tensor a = numbers({21, 11});
    const Tensor b = numbers({11, columns});
    const Tensor bias = numbers({columns});
    const Tensor result = maximum(2 * matmul(a, b) + bias, 0);
    EXPECT_THAT(explain(result), HasSubstr("computes matmul"));
    expect_launches(result, 1);
    std::vector<double> expected = host_product(a, b);
    const std::vector<double> added = bias.to_vector<double>();
    for (std::size_t i = 0; i < expected.size(); ++i) {
      expected[i] = std::max((2 * expected[i]) + added[i % columns], 0.0);
    }
    EXPECT_EQ(result.to_vector<double>(), expected);
  }
}

TEST_P(Products, ReadAndWriteThroughViews) {
  const Tensor a = numbers({12, 9}).transpose().slice(0, 8, 0, -2);
  const Tensor b = numbers({2, 12, 8}).split(0)[1];
  const Tensor result = matmul(a, b).reshape({4, 2, 4}).permute({2, 0, 1});
  expect_launches(result, 1);
  const Tensor expected = Tensor::from(host_product(a, b), {4, 2, 4}, stream()).permute({2, 0, 1});
  EXPECT_EQ(result.to_vector<double>(), expected.to_vector<double>());
}

TEST_P(Products, ComputeCostlyOperandsFirstAndOnce) {
  const Tensor start = numbers({8, 8});
  const auto costly = [&] { return start + max(start, 1, keepdims); };
  const Tensor x = costly();
  const Tensor first = matmul(x, x);
  const Tensor second = matmul(first + x, x.transpose());
  const Tensor total = sum(second) + sum(first);
  EXPECT_EQ(test::count_launches([&] { eval(total, first); }), 4);
  const Tensor again = costly().eval();
  EXPECT_EQ(first.to_vector<double>(), host_product(again, again));
  double expected = 0;
  for (const double value : host_product(first + again, again.transpose())) expected += value;
  for (const double value : first.to_vector<double>()) expected += value;
  EXPECT_EQ(total.item<double>(), expected);
}

TEST_P(Products, BroadcastBatches) {
  const std::vector<std::pair<Shape, Shape>> shapes{{{2, 1, 3, 4, 5}, {7, 1, 5, 2}},
                                                    {{2, 1, 2, 1, 4, 5}, {3, 1, 2, 5, 2}},
                                                    {{3, 6, 4, 5}, {5, 2}}};
  for (const auto& [left, right] : shapes) {
    const Tensor a = numbers(left);
    const Tensor b = numbers(right);
    const Tensor expected = sum(a.expand_dims(-1) * b.expand_dims(-3), -2);
    EXPECT_EQ(matmul(a, b).shape(), expected.shape());
    EXPECT_EQ(matmul(a, b).to_vector<float>(), expected.to_vector<float>());
  }
}

TEST_P(Products, ConvolveWithChannelsFirstAndAnEpilogue) {
  const Tensor images = numbers({2, 4, 5, 6});
  const Tensor filters = numbers({6, 2, 2, 1});
  const Tensor bias = numbers({6, 1, 1});
  const Tensor result = conv2d(images, filters, ConvOptions().channels_first().groups(2)) + bias;
  expect_launches(result, 1);
  ASSERT_EQ(result.shape(), Shape(2, 6, 4, 6));
  const Tensor windows =
      join({images.slice(2, 0, 4), images.slice(2, 1, 5)}, 2).reshape({2, 2, 1, 4, 4, 6});
  const Tensor expected = sum(windows * filters.reshape({2, 3, 4, 1, 1}), 3).reshape({2, 6, 4, 6});
  EXPECT_EQ(result.to_vector<float>(), (expected + bias).to_vector<float>());
}

TEST(Matmul, GivesComputeScalasReferenceProduct) {
  const Tensor a = (arange(6) + 1.0f).reshape({2, 3});
  EXPECT_EQ(to_string(matmul(a, (arange(12) + 7.0f).reshape({3, 4}))),
            "[[74.0,80.0,86.0,92.0],[173.0,188.0,203.0,218.0]]");
}

TEST(Matmul, TakesVectorsAsNumPyDoes) {
  const Tensor matrix = Tensor::from({{1, 2}, {3, 4}});
  const Tensor vector = Tensor::from({10, -1});
  EXPECT_EQ(to_string(matmul(matrix, vector)), "[8,26]");
  EXPECT_EQ(to_string(matmul(vector, matrix)), "[7,16]");
  EXPECT_EQ(to_string(matmul(vector, vector)), "101");
  EXPECT_EQ(zeros({5, 2, 3}).matrix_transpose().shape(), Shape(5, 3, 2));
}

TEST(Matmul, TakesEveryKindOfDType) {
  using Complex = std::complex<float>;
  const Tensor z = Tensor::from({Complex(1, 2), Complex(3, -1)});
  EXPECT_EQ(matmul(z, z).item<Complex>(), Complex(5, -2));
  const Tensor flags = Tensor::from({{true, true}, {false, true}});
  EXPECT_THAT(matmul(flags, flags).to_vector<int>(), ElementsAre(1, 1, 0, 1));
  const Tensor bytes = Tensor::from({100, 3}).astype(DType::i8).eval();
  EXPECT_EQ((matmul(bytes, bytes).astype(DType::i32) + 1000).item<int>(), 1000 + (10009 % 256));
  // In f16 itself, a sum of ones would stop at 2048.
  const Tensor halves = ones({3000}).astype(DType::f16).eval();
  EXPECT_EQ(matmul(halves, halves).dtype(), DType::f16);
  EXPECT_EQ(matmul(halves, halves).item<float>(), 3000);
}

TEST(Matmul, MayBeDroppedWithPartOfAComplexNumber) {
  const Tensor z = Tensor::from({std::complex<float>(1, 2), std::complex<float>(3, -1)});
  EXPECT_EQ(real(matmul(z, z)).item<float>(), 5);
  EXPECT_EQ(imag(matmul(z, z)).item<float>(), -2);
}

TEST(Matmul, LeavesALongEpilogueToAKernelOfItsOwn) {
  const Tensor x = ones({8, 8}).eval();
  Tensor result = matmul(x, x);
  for (int round = 0; round < 20; ++round) result = tanh(result);
  EXPECT_THAT(explain(result), HasSubstr("2 kernels"));
}

TEST(Matmul, TakesEmptyMatrices) {
  EXPECT_EQ(matmul(zeros({0, 7}), ones({7, 2})).shape(), Shape(0, 2));
  EXPECT_THAT(matmul(ones({2, 0}), ones({0, 1})).to_vector<float>(), ElementsAre(0, 0));
  EXPECT_EQ(conv2d(ones({0, 4, 4, 2}), ones({3, 3, 2, 5})).shape(), Shape(0, 2, 2, 5));
}

TEST(Matmul, IsAsAccurateAsItsPrecision) {
  const Tensor a = random_normal({64, 1024}, 1).eval();
  const Tensor b = random_normal({1024, 64}, 2).eval();
  const std::vector<double> exact = host_product(a, b);
  const auto error_of = [&](Precision precision) {
    const std::vector<double> found = matmul(a, b, precision).to_vector<double>();
    double squares = 0;
    for (std::size_t i = 0; i < found.size(); ++i) squares += std::pow(found[i] - exact[i], 2);
    return std::sqrt(squares / static_cast<double>(found.size()) / 1024);
  };
  EXPECT_LT(error_of(Precision::f32), 1e-6);
  EXPECT_LT(error_of(Precision::tf32x3), 1e-6);
  EXPECT_LT(error_of(Precision::tf32), 5e-4);
  EXPECT_EQ(matmul(a, b).to_vector<float>(), matmul(a, b).to_vector<float>());
}

TEST(Matmul, NamesShapesThatDoNotFit) {
  const auto product = [](const Shape& a, const Shape& b) {
    return [=] { static_cast<void>(matmul(ones(a), ones(b))); };
  };
  EXPECT_THAT(product({2, 3}, {4, 5}),
              test::throws<ShapeError>("[2,3] and [4,5]", "3 columns", "4 rows"));
  EXPECT_THAT(product({}, {4}), test::throws<ShapeError>("scalar"));
  EXPECT_THAT(product({2, 1, 1}, {3, 1, 1}), test::throws<ShapeError>("batch", "[2]", "[3]"));
}

TEST(Conv2d, NamesWhatDoesNotFit) {
  const auto convolution = [](const Shape& filters, const ConvOptions& options = {}) {
    return [=] { static_cast<void>(conv2d(ones({1, 5, 5, 4}), ones(filters), options)); };
  };
  EXPECT_THAT(convolution({8, 4, 3, 3}),
              test::throws<ShapeError>("differ in channels", "channels_first"));
  EXPECT_THAT(convolution({3, 3}), test::throws<ShapeError>("4 axes"));
  EXPECT_THAT(convolution({3, 3, 2, 3}, ConvOptions().groups(2)),
              test::throws<ShapeError>("2 groups"));
  EXPECT_THAT(convolution({3, 3, 4, 1}, ConvOptions().dilation(3)),
              test::throws<ShapeError>("height is 7", "only 5"));
  EXPECT_THAT(convolution({3, 3, 4, 1}, ConvOptions().stride(0)),
              test::throws<ArgumentError>("stride is 0"));
}

}  // namespace
}  // namespace clade
