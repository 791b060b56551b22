#include "streams.hpp"
#include "support/errors.hpp"

namespace clade::test {
namespace {

Tensor counting(int first, const Shape& shape) {
  std::vector<float> values(shape.element_count());
  for (float& value : values) value = static_cast<float>(first++);
  return Tensor::from(values, shape);
}

// The reference values in this suite are those of Compute.scala's tests.
TEST(ComputeScala, Printing) {
  EXPECT_EQ(to_string(full({}, 42.0)), "42.0");
  EXPECT_EQ(to_string(counting(1, {2, 2})), "[[1.0,2.0],[3.0,4.0]]");
}

TEST(ComputeScala, Translate) {
  std::vector<float> expected(30, 99);
  expected[25] = expected[26] = 42;
  EXPECT_EQ(full({2, 3, 5}, 42.0).translate({1, 2, -3}, 99).to_vector<float>(), expected);
}

TEST(ComputeScala, Sum) { EXPECT_EQ(sum(full({8, 8}, 15625.0)).item<float>(), 1'000'000); }

TEST(ComputeScala, MatrixProductBySplitBroadcastAndJoin) {
  const std::vector<Tensor> left_columns = counting(1, {2, 3}).split(1);
  std::vector<Tensor> columns;
  for (const Tensor& right_column : counting(7, {3, 4}).split(1)) {
    const std::vector<Tensor> factors = right_column.split(0);
    Tensor total = zeros({2});
    for (std::size_t k = 0; k < factors.size(); ++k)
      total += left_columns[k] * factors[k].broadcast({2});
    columns.push_back(total);
  }
  const Tensor product = join(columns);
  EXPECT_EQ(count_launches([&] { product.eval(); }), 1);
  EXPECT_EQ(to_string(product), "[[74.0,80.0,86.0,92.0],[173.0,188.0,203.0,218.0]]");
}

TEST(ComputeScala, Join) {
  EXPECT_EQ(
      to_string(
          join({counting(1, {2, 2}), counting(5, {2, 2}), counting(9, {2, 2})}).astype(DType::i32)),
      "[[[1,5,9],[2,6,10]],[[3,7,11],[4,8,12]]]");
}

TEST(Views, AllocateNothingAndFuse) {
  const Stream stream(default_device());
  const Tensor x = Tensor::from({{1, 2, 3}, {4, 5, 6}}, stream);
  const std::size_t before = stream.usage().live_bytes;
  const Tensor view = x.transpose()
                          .flip(0)
                          .expand_dims({0, -1})
                          .squeeze()
                          .pad({0, 1}, {0, 0}, 9)
                          .reshape({-1})
                          .slice(0, -7, 100);
  EXPECT_EQ(count_launches([&] { x.reshape({3, 2}).eval(); }), 0);
  EXPECT_EQ(stream.usage().live_bytes, before);
  EXPECT_EQ(count_launches([&] { EXPECT_EQ(to_string(view * 2), "[12,18,4,10,18,2,8]"); }), 1);
}

TEST(Views, PaddingStaysWhereItIsInTheFormula) {
  const Tensor x = Tensor::from({0.0});
  EXPECT_EQ(to_string(concatenate({exp(x).pad(1, 0), exp(x.pad(1, 0))}, 0)), "[0.0,1.0,1.0,1.0]");
}

TEST(Views, SlicesAreReadAsPythonReadsThem) {
  const Tensor x = arange(6);
  EXPECT_EQ(to_string(concatenate({x.slice(0, -2, 99), x.slice(0, 4, 1, -2), x.slice(-1, 3, 2),
                                   x.slice(0, 1, 6, INT64_MAX)},
                                  0)),
            "[4,5,4,2,1]");
  EXPECT_EQ(to_string(x.with_slice(0, 5, 0, -2, Tensor::from({7, 8, 9}))), "[0,9,2,8,4,7]");
  EXPECT_EQ(to_string(x.translate(INT64_MIN, 3)), "[3,3,3,3,3,3]");
}

TEST(Views, ScalingIsExactWhereFloatsAreNot) {
  constexpr std::int64_t from = 3'000'000'019;
  constexpr std::int64_t to = 700'000'001;
  EXPECT_EQ(arange(from).scale({to}).slice(0, -1, to).item<std::int64_t>(), (to - 1) * from / to);
}

CLADE_LABELS(exhaustive);
TEST(Views, ManyTensorsConcatenate) {
  std::vector<Tensor> pieces;
  pieces.reserve(130);
  for (int i = 0; i < 130; ++i) pieces.push_back(counting(2 * i, {2}));
  EXPECT_EQ(concatenate(pieces, 0).to_vector<float>(), counting(0, {260}).to_vector<float>());
}

using Tiles = OnEachFamily;
CLADE_ON_EACH_FAMILY(Tiles);

CLADE_LABELS(small, each_runtime);
TEST_P(Tiles, TransposeWithRaggedEdges) {
  for (const auto& [rows, columns] :
       {std::pair<std::int64_t, std::int64_t>{67, 45}, {68, 45}, {259, 267}}) {
    const Tensor turned = arange(2 * rows * columns, stream())
                              .astype(DType::i32)
                              .eval()
                              .reshape({2, rows, columns})
                              .permute({0, 2, 1});
    EXPECT_THAT(explain(turned), testing::HasSubstr("in tiles"));
    const std::vector<int> values = turned.to_vector<int>();
    for (std::int64_t i = 0; i < std::ssize(values); ++i) {
      ASSERT_EQ(values[i], (i / (columns * rows) * columns * rows) + (i % rows * columns) +
                               (i / rows % columns));
    }
  }
}

CLADE_LABELS(small);
TEST(CpuVectors, OfEachWidthAreTurnedAndPickedApart) {
  constexpr std::int64_t side = 19;
  constexpr std::int64_t count = side * side;
  for (const int width : {4, 8, 16}) {
    const Stream stream = stream_for([&](compiler::Target& target) {
      target.family = compiler::Family::cpu;
      target.vector_width = width;
    });
    const Tensor x = arange(count, DType::i16, stream).eval();
    const Tensor square = x.reshape({side, side});
    const Tensor sums = square.transpose() + (square * 2);
    const std::vector<int> turned = sums.to_vector<int>();
    for (std::int64_t i = 0; i < count; ++i) {
      ASSERT_EQ(turned[i], (i % side * side) + (i / side) + (2 * i)) << width;
    }
    // Each view reaches an end of the tensor, and the last goes past both.
    const std::vector<Tensor> views{x.flip(0).slice(0, count - 91, count),
                                    x.slice(0, 180, count, 2), x.slice(0, 0, count, 4),
                                    x.slice(0, 94, count).pad(2, 2).slice(0, 0, count, 3)};
    eval(views);
    for (std::size_t which = 0; which < views.size(); ++which) {
      const std::vector<int> values = views[which].to_vector<int>();
      ASSERT_EQ(values.size(), 91);
      for (int i = 0; i < 91; ++i) {
        const std::array expected{90 - i, 180 + (2 * i), 4 * i, i % 90 == 0 ? 0 : 92 + (3 * i)};
        ASSERT_EQ(values[i], expected.at(which)) << width << ", view " << which;
      }
    }
  }
}

CLADE_LABELS(small);
TEST(Indexing, IndicesOutOfRangeTouchNothing) {
  const Tensor x = Tensor::from({{1, 2}, {3, 4}, {5, 6}});
  const Tensor wild =
      Tensor::from(std::vector<std::int64_t>{2, -1, 3, -4, INT64_MAX, INT64_MIN, (1LL << 32) + 1});
  EXPECT_EQ(to_string(take(x, wild, 0, OutOfRange::zero)),
            "[[5,6],[5,6],[0,0],[0,0],[0,0],[0,0],[0,0]]");
  EXPECT_EQ(to_string(take(x, wild.astype(DType::u64), OutOfRange::zero)), "[3,0,4,0,0,0,0]");
  EXPECT_EQ(to_string(scatter_add(x, wild.expand_dims(1), 10, 0, OutOfRange::zero)),
            "[[1,2],[3,4],[25,26]]");
}

TEST(Indexing, TakeReplacesTheAxisByTheIndicesShape) {
  EXPECT_EQ(take(zeros({2, 3, 4}), zeros({5, 6}, DType::i32), 1).shape(), Shape(2, 5, 6, 4));
  const Tensor x = Tensor::from({{1, 9, 3}, {8, 5, 6}});
  EXPECT_EQ(to_string(gather(x, argmax(x, 1, keepdims), 1)), "[[9],[8]]");
}

CLADE_LABELS(each_runtime);
TEST(Indexing, ScatterAddCountsEveryCollision) {
  const Tensor counts = scatter_add(zeros({3}), arange(30'000) % 3, 1, 0);
  EXPECT_THAT(counts.to_vector<int>(), testing::Each(10'000));
  if (!can_test_subnormals()) return;
  const Tensor tiny = scatter_add(zeros({3}), arange(30'000) % 3, 0x1p-149, 0);
  EXPECT_THAT(tiny.to_vector<float>(), testing::Each(10'000 * 0x1p-149F));
}

TEST(Views, MistakesNameTheOperationAndBothShapes) {
  const Tensor x = zeros({2, 3});
  EXPECT_THAT([&] { return x.reshape({4, 2}); }, throws<ShapeError>("reshape", "[2,3]", "[4,2]"));
  EXPECT_THAT([&] { return x.reshape({4, -1}); }, throws<ShapeError>("reshape", "[2,3]", "[4,-1]"));
  EXPECT_THAT([&] { return x.permute({0, 0}); }, throws<ShapeError>("permute", "[0,0]", "[2,3]"));
  EXPECT_THAT([&] { return x.broadcast({2, 3, 4}); },
              throws<ShapeError>("broadcast", "[2,3]", "[2,3,4]"));
  EXPECT_THAT([&] { return x.broadcast_leading({2}); },
              throws<ShapeError>("broadcast_leading", "[2,3]", "[2]"));
  EXPECT_THAT([&] { return x.slice(0, 0, 2, 0); }, throws<ShapeError>("slice", "step"));
  EXPECT_THAT([&] { return x.with_slice(1, 0, 2, x); },
              throws<ShapeError>("with_slice", "[2,3]", "[2,2]"));
  EXPECT_THAT([&] { return x.translate({1}); }, throws<ShapeError>("translate", "[1]", "[2,3]"));
  EXPECT_THAT([&] { return x.pad({0, -1}, {0, 0}); }, throws<ShapeError>("pad", "[0,-1]"));
  EXPECT_THAT([&] { return x.scale({4}); }, throws<ShapeError>("scale", "[2,3]", "[4]"));
  EXPECT_THAT([&] { return x.squeeze(0); }, throws<ShapeError>("squeeze", "[2,3]"));
  EXPECT_THAT([&] { return join({x, x.transpose()}); },
              throws<ShapeError>("join", "[2,3]", "[3,2]"));
  EXPECT_THAT([&] { return concatenate({x, x.transpose()}, 0); },
              throws<ShapeError>("concatenate", "[2,3]", "[3,2]"));
  EXPECT_THAT([&] { return concatenate({}, 0); }, throws<ShapeError>("concatenate", "empty"));
  EXPECT_THAT([&] { return take(x, x, 0); }, throws<ArgumentError>("take", "integers", "f32"));
  EXPECT_THAT([&] { return gather(x, arange(2), 0); },
              throws<ShapeError>("gather", "[2,3]", "[2]"));
  EXPECT_THAT([&] { return scatter_add(x, arange(3), x, 0); },
              throws<ShapeError>("scatter_add", "[2,3]", "[3]", "same rank"));
}

}  // namespace
}  // namespace clade::test
