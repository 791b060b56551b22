#include <clade/tensor.hpp>

#include "streams.hpp"
#include "support/errors.hpp"

#include <complex>
#include <limits>

// The kernels are tested on buffers, in the ops module. These tests are of what tensors add.
namespace clade {
namespace {

using test::throws;
using testing::HasSubstr;

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

Tensor unsorted_rows() {
  return Tensor::from({{3.0, not_a_number, -1.0, 3.0}, {0.0, -0.0, 5.0, -2.0}});
}

TEST(TensorScan, RunsAlongAnyAxisAndBetweenOtherKernels) {
  const Tensor x = Tensor::from({{1, 2, 3}, {4, 5, 6}});
  EXPECT_EQ(to_string(cumsum(x)), "[1,3,6,10,15,21]");
  EXPECT_EQ(to_string(cumsum(x, -1)), "[[1,3,6],[4,9,15]]");
  EXPECT_EQ(to_string(cumsum(x, 0, ScanKind::exclusive)), "[[0,0,0],[1,2,3]]");
  EXPECT_EQ(to_string(cumsum(x.flip(1) * 2, 1) - x), "[[5,8,9],[8,17,24]]");
  EXPECT_EQ(to_string(scan(x, ReduceOp::prod, 1)), "[[1,2,6],[4,20,120]]");
}

TEST(TensorScan, WidensOnlyNarrowSumsAndProducts) {
  const Tensor flags = Tensor::from({true, true, false, true});
  EXPECT_EQ(to_string(cumsum(flags)), "[1,2,2,3]");
  EXPECT_EQ(to_string(scan(flags, ReduceOp::bitwise_and, 0, ScanKind::exclusive)),
            "[true,true,true,false]");
  EXPECT_EQ(cumsum(flags).dtype(), DType::i64);
  EXPECT_EQ(cumsum(flags.astype(DType::u16)).dtype(), DType::u64);
  EXPECT_EQ(scan(flags.astype(DType::i8), ReduceOp::min, 0).dtype(), DType::i8);
  for (const DType kept : {DType::i32, DType::u32, DType::f16, DType::f32, DType::c64}) {
    EXPECT_EQ(scan(flags.astype(kept), ReduceOp::sum, 0).dtype(), kept);
    EXPECT_EQ(cumsum(flags.astype(kept)).dtype(), sum(flags.astype(kept)).dtype());
  }
}

CLADE_LABELS(each_runtime);
TEST(TensorScan, SumsComplexNumbers) {
  using Complex = std::complex<float>;
  EXPECT_THAT(cumsum(Tensor::from({Complex(1, 2), Complex(3, -5)})).to_vector<Complex>(),
              testing::ElementsAre(Complex(1, 2), Complex(4, -3)));
}

TEST(TensorScan, TakesYourOwnOperator) {
  const ElementFunction last_given({"earlier", "later"}, "later < 0 ? earlier : later");
  EXPECT_EQ(to_string(scan(Tensor::from({-1, 7, -1, -1, 2, -1}), last_given, -1, 0)),
            "[-1,7,7,7,2,2]");
}

CLADE_LABELS(each_runtime);
TEST(TensorSort, IsStableWithNanLastInBothOrders) {
  const Tensor x = unsorted_rows();
  EXPECT_EQ(to_string(sort(x)), "[[-1.0,3.0,3.0,nan],[-2.0,0.0,-0.0,5.0]]");
  EXPECT_EQ(to_string(sort(x, 1, Order::descending)), "[[3.0,3.0,-1.0,nan],[5.0,0.0,-0.0,-2.0]]");
  EXPECT_EQ(to_string(argsort(x)), "[[2,0,3,1],[3,0,1,2]]");
  EXPECT_EQ(to_string(argsort(x, -1, Order::descending)), "[[0,3,2,1],[2,0,1,3]]");
  EXPECT_EQ(to_string(argsort(x, 0)), "[[1,1,0,1],[0,0,1,0]]");
}

TEST(TensorSort, MovesValuesAndFindsTheTopK) {
  const auto [keys, values] = sort_by_key(unsorted_rows(), arange(8).reshape({2, 4}));
  EXPECT_EQ(to_string(keys), to_string(sort(unsorted_rows())));
  EXPECT_EQ(to_string(values), "[[2,0,3,1],[7,4,5,6]]");
  const TopK top = top_k(unsorted_rows(), 2);
  EXPECT_EQ(to_string(top.values), "[[3.0,3.0],[5.0,0.0]]");
  EXPECT_EQ(to_string(top.indices), "[[0,3],[2,0]]");
  EXPECT_EQ(to_string(top_k(unsorted_rows(), 1, 1, Order::ascending).indices), "[[2],[3]]");
}

TEST(TensorSort, IsLazyAndExplained) {
  const Tensor x = unsorted_rows();
  Tensor y;
  EXPECT_EQ(test::count_launches([&] { y = cumsum(argsort(sort(x)), 1); }), 0);
  EXPECT_THAT(explain(y), testing::AllOf(HasSubstr("computes sort"), HasSubstr("computes argsort"),
                                         HasSubstr("computes scan")));
}

TEST(TensorSelect, PicksByAMask) {
  const Tensor x = unsorted_rows();
  EXPECT_EQ(to_string(compact(x, x > 0)), "[3.0,3.0,5.0]");
  EXPECT_EQ(to_string(compact(x, Tensor::from({false, true}))), "[[0.0,-0.0,5.0,-2.0]]");
  EXPECT_EQ(to_string(flatnonzero(x)), "[0,1,2,3,6,7]");
  EXPECT_EQ(compact(x, x > 9).shape(), Shape{0});
}

TEST(TensorSelect, FindsDistinctValues) {
  EXPECT_EQ(to_string(unique(unsorted_rows())), "[-2.0,-1.0,0.0,3.0,5.0,nan]");
  const auto [values, counts] =
      unique_counts(Tensor::from({not_a_number, 0.0, 4.0, 0.0, not_a_number, 0.0}));
  EXPECT_EQ(to_string(values), "[0.0,4.0,nan,nan]");
  EXPECT_EQ(to_string(counts), "[3,1,1,1]");
}

TEST(TensorSelect, SearchesAndCounts) {
  const Tensor sorted = Tensor::from({-1, 0, 3, 3});
  EXPECT_EQ(to_string(searchsorted(sorted, unsorted_rows())), "[[2,4,0,2],[1,1,4,0]]");
  EXPECT_EQ(to_string(searchsorted(sorted, 3.0, Side::right)), "4");
  EXPECT_EQ(to_string(histogram(unsorted_rows(), sorted)), "[1,2,2]");
  EXPECT_EQ(to_string(histogram(unsorted_rows(), 2, -1, 5)), "[3,3]");
}

TEST(TensorSort, GivesEmptyResultsForEmptyTensors) {
  const Tensor empty = zeros({0, 7});
  for (const std::int64_t axis : {0, 1}) {
    for (const Tensor& result : {cumsum(empty, axis), sort(empty, axis), argsort(empty, axis),
                                 sort_by_key(empty, empty, axis).values}) {
      EXPECT_EQ(result.shape(), empty.shape());
      EXPECT_TRUE(result.to_vector<float>().empty());
    }
  }
  EXPECT_EQ(top_k(empty, 3).values.eval().shape(), (Shape{0, 3}));
  EXPECT_EQ(top_k(empty, 0, 0).values.eval().shape(), (Shape{0, 7}));
  EXPECT_EQ(unique(empty).shape(), Shape{0});
  EXPECT_EQ(unique_counts(empty).counts.shape(), Shape{0});
  EXPECT_EQ(to_string(histogram(empty, 2, 0, 1)), "[0,0]");
  EXPECT_EQ(to_string(searchsorted(zeros({0}), ones({2}))), "[0,0]");
}

TEST(TensorSort, GoesPastTwoToThe31) {
  constexpr std::int64_t count = (std::int64_t{1} << 31) + 9;
  const Device device = default_stream().device();
  if (!device.is_gpu() || device.limits().max_allocation_bytes < 2 * count) {
    GTEST_SKIP() << "it takes a GPU with much memory, or a CPU too long";
  }
  const Tensor position = arange(count);
  const Tensor flags = (position == 5 || position == count - 3).eval();
  const auto last = [&](const Tensor& x) { return to_string(x.slice(0, count - 4, count)); };
  EXPECT_EQ(to_string(flatnonzero(flags)), "[5,2147483654]");
  EXPECT_EQ(last(scan(flags, ReduceOp::bitwise_xor, 0)), "[true,false,false,false]");
  EXPECT_EQ(last(sort(flags)), "[false,false,true,true]");
  default_stream().trim();
}

TEST(TensorSort, RefusesMistakesAsTheFormulaIsBuilt) {
  const Tensor x = unsorted_rows();
  EXPECT_THAT([&] { return cumsum(x, 2); }, throws<ShapeError>("cumsum", "axis 2", "[2,4]"));
  EXPECT_THAT([&] { return scan(x, ReduceOp::bitwise_xor, 0); },
              throws<ArgumentError>("bitwise_xor", "f32"));
  EXPECT_THAT([&] { return sort(x.astype(DType::c64)); }, throws<ArgumentError>("sort", "c64"));
  EXPECT_THAT([&] { return argsort(zeros({1LL << 32})); },
              throws<ShapeError>("argsort", "4294967296"));
  EXPECT_THAT([&] { return sort_by_key(x, x.transpose()); }, throws<ShapeError>("[2,4]", "[4,2]"));
  EXPECT_THAT([&] { return top_k(x, 5); }, throws<ArgumentError>("k is 5", "4 elements"));
  EXPECT_THAT([&] { return searchsorted(x, 1); }, throws<ShapeError>("`sorted` must have rank 1"));
  EXPECT_THAT([&] { return histogram(x, 4, 1, 1); }, throws<ArgumentError>("from 1 to 1"));
  EXPECT_THAT([&] { return compact(x, x); }, throws<ArgumentError>("must be bool"));
  EXPECT_THAT([&] { return compact(x, ones({4}, DType::boolean)); },
              throws<ShapeError>("[4]", "[2,4]"));
}

}  // namespace
}  // namespace clade
