// What products on buffers add to their kernels: epilogues, complex numbers, events and refusals.

#include "ops/executor.hpp"
#include "ops/probe.hpp"
#include "product_arrays.hpp"
#include "support/devices.hpp"
#include "support/errors.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <complex>

namespace clade {
namespace {

using ops::Activation;
using ops::ArrayView;
using ops::Epilogue;
using testing::ElementsAre;

class BufferProducts : public testing::Test {
 protected:
  template <class T>
  static Buffer<T> buffer(std::initializer_list<T> values) {
    return {test::shared_context(), std::vector(values)};
  }

  const Stream stream_{test::shared_context()};
  const Buffer<float> a_ = buffer<float>({1, 2, 3, 4, 5, 6});
  const Buffer<float> b_ = buffer<float>({1, 0, -1, 1, 2, -3});
  const Buffer<float> c_ = buffer<float>({10, 20, 30, 40});
  // Their product is 5, -7, 11, -13.
  const ArrayView left_{a_, {2, 3}};
  const ArrayView right_{b_, {3, 2}};
  const ArrayView result_{c_, {2, 2}};
};

CLADE_LABELS(small);
TEST_F(BufferProducts, ScaleAccumulateAndAddABias) {
  const Epilogue epilogue = Epilogue().alpha(2).beta(0.5).bias(buffer<float>({100, 200}));
  ops::matmul(stream_, left_, right_, result_, Precision::f32, epilogue);
  EXPECT_THAT(stream_.queue().read(c_), ElementsAre(115, 196, 137, 194));
}

TEST_F(BufferProducts, ApplyEachActivation) {
  const std::vector<std::pair<Activation, double (*)(double)>> functions{
      {Activation::relu, [](double x) { return std::max(x, 0.0); }},
      {Activation::gelu, [](double x) { return x * (1 + std::erf(x / std::sqrt(2.0))) / 2; }},
      {Activation::tanh, [](double x) { return std::tanh(x); }},
      {Activation::sigmoid, [](double x) { return 1 / (1 + std::exp(-x)); }}};
  for (const auto& [activation, function] : functions) {
    ops::matmul(stream_, left_, right_, result_, Precision::f32,
                Epilogue().alpha(0.125).activation(activation));
    std::vector<double> expected;
    for (const double sum : {5, -7, 11, -13}) expected.push_back(function(sum / 8));
    EXPECT_THAT(stream_.queue().read(c_), testing::Pointwise(testing::DoubleNear(1e-6), expected));
  }
}

TEST_F(BufferProducts, ShareOneOperandAcrossABatch) {
  ops::matmul(stream_, {a_, {2, 1, 3}}, right_, {c_, {2, 1, 2}});
  EXPECT_THAT(stream_.queue().read(c_), ElementsAre(5, -7, 11, -13));
  ops::matmul(stream_, right_.matrix_transpose(), {a_, {2, 3, 1}}, {c_, {2, 2, 1}, {1, 2, 1}});
  EXPECT_THAT(stream_.queue().read(c_), ElementsAre(5, 11, -7, -13));
}

TEST_F(BufferProducts, GiveEachFilterOfAGroupedConvolutionItsBias) {
  const ConvOptions options = ConvOptions().groups(2).channels_first();
  EXPECT_EQ(ops::conv2d_shape({1, 2, 1, 3}, {2, 1, 1, 2}, options), Shape(1, 2, 1, 2));
  ops::conv2d(stream_, {a_, {1, 2, 1, 3}}, {b_, {2, 1, 1, 2}}, {c_, {1, 2, 1, 2}}, options,
              Epilogue().bias(buffer<float>({100, 200})));
  EXPECT_THAT(stream_.queue().read(c_), ElementsAre(101, 102, 201, 201));
}

CLADE_LABELS(small);
TEST_F(BufferProducts, MultiplyComplexNumbers) {
  using Complex = std::complex<float>;
  const Buffer<Complex> c = buffer<Complex>({{1, 1}, {0, -2}});
  ops::matmul(stream_, {buffer<Complex>({{1, 2}, {3, -1}}), {1, 2}},
              {buffer<Complex>({{0, 1}, {2, 2}, {-1, 4}, {5, 0}}), {2, 2}}, {c, {1, 2}},
              Precision::f32,
              Epilogue().alpha(2).beta(3).bias(buffer<Complex>({{10, 20}, {30, 40}})));
  EXPECT_THAT(stream_.queue().read(c), ElementsAre(Complex(11, 51), Complex(56, 36)));
}

TEST_F(BufferProducts, WaitForTheirListAndGiveAnEvent) {
  CLADE_SKIP_IF_FLUSH_BLOCKS();
  const Queue other(stream_.context());
  const UserEvent gate(stream_.context());
  const std::vector<Event> waits{other.after(gate).fill_async(b_, 1.0f)};
  const Event done = ops::matmul(stream_, left_, right_, result_, Precision::f32, {}, waits);
  EXPECT_FALSE(done.ready());
  gate.complete();
  EXPECT_THAT(other.after(done).read(c_), ElementsAre(6, 6, 15, 15));
}

TEST_F(BufferProducts, RefuseViewsThatLeaveTheirBuffer) {
  EXPECT_THAT([&] { ArrayView(a_, {3, 3}); }, test::throws<ShapeError>("0 to 8", "has 6"));
  EXPECT_THAT([&] { ArrayView(a_, {2, 3}, {-3, 1}); }, test::throws<ShapeError>("-3 to 2"));
  EXPECT_THAT([&] { ArrayView(a_, {2, 3}, {1}); }, test::throws<ShapeError>("needs 2 strides"));
}

TEST_F(BufferProducts, RefuseWhatDoesNotFit) {
  const auto into = [&](const ArrayView& result, const Epilogue& epilogue = {}) {
    return [=, this] { ops::matmul(stream_, left_, right_, result, Precision::f32, epilogue); };
  };
  EXPECT_THAT(into({c_, {1, 4}}), test::throws<ShapeError>("[2,3] and [3,2] into [1,4]"));
  EXPECT_THAT(into({c_, {4}}), test::throws<ShapeError>("2 or 3 axes"));
  EXPECT_THAT(into({a_, {2, 2}}), test::throws<ArgumentError>("lies on an input"));
  EXPECT_THAT(into({b_.sub_buffer(0, 4), {2, 2}}), test::throws<ArgumentError>("lies on an input"));
  EXPECT_THAT(into({c_, {2, 2}, {0, 1}}), test::throws<ArgumentError>("overlap"));
  EXPECT_THAT(into({c_.reinterpret<int>(), {2, 2}}), test::throws<ArgumentError>("int", "float"));
  EXPECT_THAT(into(result_, Epilogue().bias(b_)),
              test::throws<ShapeError>("6 elements", "needs 2"));
  EXPECT_THAT(into({Buffer<float>(Context(stream_.device()), 4), {2, 2}}),
              test::throws<ArgumentError>("another context"));
  EXPECT_THAT(into({Buffer<float>(stream_.context(), 4, MemoryAccess::read_only), {2, 2}}),
              test::throws<ArgumentError>("read_only"));
  const Shape endless{1, std::int64_t{1} << 31};
  EXPECT_THAT(
      [&] {
        ops::matmul(stream_, {a_, endless, {0, 0}},
                    ArrayView(b_, endless, {0, 0}).matrix_transpose(), {c_, {1, 1}});
      },
      test::throws<Unsupported>("a side may be at most"));
  EXPECT_THAT(stream_.queue().read(c_), ElementsAre(10, 20, 30, 40));
}

TEST(PtxProbes, FallBackWhereTheInstructionsDoNotBuild) {
  const Stream stream(test::shared_context());
  int probes = 0;
  ops::edit_hardware(stream, [&](ops::Hardware& hardware) {
    hardware.target.family = compiler::Family::gpu;
    hardware.matrix_ptx_source = "not OpenCL C\n";
    hardware.probe = [&, real = ops::prober_on(detail::StreamState::of(stream))](
                         const ops::Hardware& asking, ops::Ptx instructions) {
      ++probes;
      return real(asking, instructions);
    };
  });
  for (const std::int64_t rows : {68, 72}) {
    EXPECT_EQ(test::check_matmul(stream, {rows, 36, 68, 1, DType::f32, Precision::tf32}),
              "product_tiled");
  }
  EXPECT_EQ(probes, 1);
}

}  // namespace
}  // namespace clade
