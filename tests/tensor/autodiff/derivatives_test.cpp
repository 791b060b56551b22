// The functions of the module, and the cases that differences cannot show.

#include <gmock/gmock.h>

#include <complex>
#include <sstream>
#include <thread>

#include "../streams.hpp"
#include "differences.hpp"
#include "support/errors.hpp"
#include "support/labels.hpp"

namespace clade::test {
namespace {

using testing::ElementsAre;
using testing::FloatNear;
using testing::IsNan;

template <class Function>
std::vector<float> slopes_of(Function function, const std::vector<float>& at) {
  return grad([&](const Tensor& x) { return sum(function(x)); })(Tensor::from(at))
      .template to_vector<float>();
}

#define EXPECT_SLOPES(formula, at, ...)                                                   \
  EXPECT_THAT(slopes_of([&](const Tensor& x) { return formula; }, std::vector<float> at), \
              ElementsAre(__VA_ARGS__))

CLADE_LABELS(each_runtime);
TEST(Derivatives, ABranchThatIsNotTakenAddsNothing) {
  const auto guarded = [](const Tensor& x) { return sum(where(x == 0, 0, x * sqrt(x))); };
  EXPECT_SLOPES(guarded(x), ({0, 4}), 0, 3);
  EXPECT_SLOPES(grad(guarded)(x), ({0, 4}), 0, 0.375);
  EXPECT_SLOPES(log(x)(Slice{1, {}}), ({0, 2}), 0, 0.5);
  EXPECT_EQ(jvp(guarded, Tensor::from({0.0, 4.0}), ones({2})).tangent.item<float>(), 3);
}

TEST(Derivatives, HoldAtTiesZerosAndExtremes) {
  EXPECT_SLOPES(max(x), ({1, 1, 1, 1}), 0.25, 0.25, 0.25, 0.25);
  EXPECT_SLOPES(prod(x), ({0, 2, 3}), 6, 0, 0);
  EXPECT_SLOPES(cumulative_prod(x), ({2, 0, 3}), 1, 8, 0);
  EXPECT_SLOPES(sigmoid(x) + relu(x), ({-200, 0, 200}), 0, 0.25, 1);
  EXPECT_SLOPES(take(x, Tensor::from({1, 1, 3})), ({1, 2, 3, 4}), 0, 2, 0, 1);
  EXPECT_SLOPES(logsumexp(x), ({1e9, 1e9, -INFINITY}), 0.5, 0.5, 0);
  EXPECT_SLOPES(logsumexp(x), ({NAN, 1}), IsNan(), IsNan());
  EXPECT_SLOPES(logsumexp(x.reshape({2, 1}), 1)(1), ({-INFINITY, 1}), 0, 1);
  EXPECT_SLOPES(pow(x, 0) + pow(x, 2) + abs(x) + linalg::vector_norm(x), ({0, 0}), 0, 0);
  EXPECT_SLOPES(ones({1}).at(Tensor::from({0, 0})).multiply(x), ({0, 5}), 5, 0);
  const Tensor singular = eye(4) * Tensor::from({2.0, 0.0, 3.0, 1.0});
  EXPECT_THAT(diagonal(grad(linalg::det)(singular)).to_vector<float>(),
              testing::Pointwise(FloatNear(1e-4), {0, 6, 0, 0}));
}

TEST(Derivatives, AnInfinitePixelReachesOnlyTheTapsThatMeetIt) {
  const Tensor image = ones({1, 4, 4, 1}).at(0, 0, 3, 0).set(INFINITY);
  EXPECT_SLOPES(conv2d(image, x.reshape({1, 2, 1, 1})), ({1, 1}), 12, INFINITY);
}

TEST(Derivatives, AFailedMatrixThatIsLeftOutAddsNothing) {
  const auto solved = [](const Tensor& x) {
    const Tensor inverse = linalg::inv(x.reshape({2, 1, 1}), linalg::OnFailure::nan);
    return where(isnan(inverse), 0, inverse);
  };
  EXPECT_SLOPES(solved(x), ({0, 2}), 0, -0.25);
  EXPECT_SLOPES(diff(linalg::solve(ones({2, 2}), x, linalg::OnFailure::nan)), ({1, 1}), IsNan(),
                IsNan());
  EXPECT_THAT(
      [] { return slopes_of([](const Tensor& x) { return linalg::inv(x.reshape({1, 1})); }, {0}); },
      throws<LinalgError>("singular"));
}

TEST(Derivatives, OfComplexNumbersFollowPyTorch) {
  const Tensor z = Tensor::from({std::complex<float>(3, 4)});
  const Tensor slope = grad([](const Tensor& x) { return real(x * x); })(z);
  EXPECT_EQ(slope.item<std::complex<float>>(), std::complex<float>(6, -8));
}

TEST(Derivatives, ReadingAndEvaluatingChangeNothing) {
  const auto function = [](const Tensor& x) {
    Tensor y = square(x).eval();
    std::ostringstream() << y;
    while (max(y).item<float>() < 50) y = (y * 2).eval();
    y = y.at(0).multiply(x(1)).eval();
    std::thread([&] { y = y * 3; }).join();
    return y.to(Stream(Queue(x.stream().context()))).to(Stream(x.stream().device())).to(x.stream());
  };
  EXPECT_SLOPES(function(x), ({1, 3}), 144, 168);
}

TEST(Derivatives, DepthAndLackOfMemoryChangeNothing) {
  const auto deep = [](Tensor x) {
    for (int i = 0; i < 20000; ++i) x = i % 4000 == 0 ? x * 2 : x + 1;
    return x;
  };
  EXPECT_SLOPES(deep(x), ({1, 2}), 32, 32);

  const Stream stream(default_device());
  stream.set_limits({.memory_bytes = 16 << 20});
  const auto piling = [&](const Tensor& x) {
    Tensor total = x;
    for (int i = 0; i < 6; ++i) total = total * full({1 << 18}, 2.0, stream).eval();
    return mean(total);
  };
  EXPECT_EQ(grad(piling)(ones({}, stream)).item<float>(), 64);
}

TEST(Derivatives, NestWithoutConfusion) {
  const auto outer = [](const Tensor& x) {
    return x * grad([&](const Tensor& y) { return sum(x * y * y); })(x);
  };
  EXPECT_SLOPES(outer(x), ({2}), 24);
  const auto quartic = [](const Tensor& x) { return square(square(x)); };
  EXPECT_EQ(grad(grad(grad(quartic)))(full({}, 2.0)).item<float>(), 48);
}

TEST(Derivatives, KeepTheStructureOfTheirInput) {
  const std::map<std::string, Arguments> model{{"scale", {full({2}, 3, DType::bf16)}},
                                               {"unused", {ones({0}), ones({1})}}};
  const auto [value, gradient] = value_and_grad([](const auto& weights, double factor) {
    return sum(weights.at("scale")[0] * factor);
  })(model, 2.0);
  EXPECT_EQ(value.item<float>(), 12);
  EXPECT_EQ(gradient.at("scale")[0].dtype(), DType::bf16);
  EXPECT_THAT(gradient.at("scale")[0].to_vector<float>(), ElementsAre(2, 2));
  EXPECT_THAT(in_a_line(gradient.at("unused")).to_vector<float>(), ElementsAre(0));
  EXPECT_SLOPES(x * stop_gradient(x), ({3}), 3);
}

TEST(Derivatives, LeaveNoGraphBehind) {
  const Stream stream(default_device());
  Tensor x = ones({1 << 16}, stream).eval();
  const auto step = [&] {
    x = (x - 0.1 * grad([](const Tensor& w) { return sum(square(exp(w).eval())); })(x)).eval();
  };
  step();
  const std::size_t used = stream.usage().live_bytes;
  for (int i = 0; i < 3; ++i) step();
  EXPECT_EQ(stream.usage().live_bytes, used);
}

Kernel cubing_kernel() {
  Program program = Program::from_source(default_stream().context(), R"(
      kernel void cube(global const float* x, global float* y) {
        const size_t i = get_global_id(0);
        y[i] = x[i] * x[i] * x[i];
      })");
  program.build();
  return program.kernel("cube");
}

TEST(Derivatives, WhatHasNoRuleThrowsAndIsNamed) {
  const ElementFunction add({"a", "b"}, "a + b");
  const Kernel cube = cubing_kernel();
  const auto expect_refusal = [](const char* name,
                                 const std::function<Tensor(const Tensor&)>& function) {
    EXPECT_THAT([&] { return slopes_of(function, {1, 2}); }, throws<Unsupported>(name));
  };
  expect_refusal("ElementFunction", [&](const Tensor& x) { return add(x, x); });
  expect_refusal("reduce", [&](const Tensor& x) { return reduce(x, add, 0); });
  expect_refusal("scan", [&](const Tensor& x) { return scan(x, add, 0, 0); });
  expect_refusal("call_kernel",
                 [&](const Tensor& x) { return call_kernel(cube, Grid{2}, x, Output{{2}})[0]; });
  expect_refusal("random_gamma", [](const Tensor& x) { return random_gamma({2}, 1, x); });
  expect_refusal("to_buffer", [](const Tensor& x) { return Tensor::from(x.to_buffer<float>()); });
  expect_refusal("reduced", [](const Tensor& x) { return linalg::svd(x.reshape({2, 1})).u; });
  EXPECT_SLOPES(x * stop_gradient(add(x, x)), ({1, 2}), 2, 4);
}

TEST(Derivatives, BadArgumentsAreNamed) {
  const auto same = [](const Tensor& x) { return x; };
  EXPECT_THAT([&] { return grad(same)(ones({2})); }, throws<ShapeError>("grad", "[2]", "sum"));
  EXPECT_THAT([&] { return grad(same)(arange(1)); }, throws<ArgumentError>("grad", "i64"));
  EXPECT_THAT([&] { return grad(same)(ones({}, DType::c64)); },
              throws<ArgumentError>("real", "c64"));
  EXPECT_THAT([&] { return vjp(same, ones({2})).pullback(ones({3})); },
              throws<ShapeError>("vjp", "[2]", "[3]"));
  EXPECT_THAT([&] { return jvp(same, ones({2}), ones({})); }, throws<ShapeError>("jvp", "tangent"));
  using Named = std::map<std::string, Tensor>;
  const Named model{{"a", ones({2})}};
  const Named misspelt{{"b", ones({2})}};
  const auto pass = [](const Named& x) { return x; };
  EXPECT_THAT([&] { return jvp(pass, model, misspelt); }, throws<ArgumentError>("jvp", "keys"));
  EXPECT_THAT([&] { return vjp(pass, model).pullback(misspelt); },
              throws<ArgumentError>("vjp", "keys"));
  const auto with_rule = custom_vjp(pass, [&](const auto&... /*all*/) { return Named(misspelt); });
  EXPECT_THAT([&] { return vjp(with_rule, model).pullback(model); },
              throws<ArgumentError>("custom_vjp", "keys"));
  EXPECT_THAT([] { return conv_transpose2d(ones({1, 2, 2, 3}), ones({1, 1, 3, 4})); },
              throws<ShapeError>("conv_transpose2d", "each filter"));
  EXPECT_THAT([] { return conv_transpose2d(ones({1, 2, 2, 4}), ones({1, 1, 3, 4}), {}, {1, 0}); },
              throws<ArgumentError>("output padding"));
}

TEST(CustomRules, ServeKernelsAndElementFunctionsInBothModes) {
  const Kernel kernel = cubing_kernel();
  const auto cube = custom_vjp(
      [&](const Tensor& x) { return call_kernel(kernel, Grid{x.size()}, x, Output{x.shape()})[0]; },
      [](const Tensor& x, const Tensor& /*y*/, const Tensor& gradient) {
        return 3 * x * x * gradient;
      });
  EXPECT_THAT(cube(Tensor::from({2.0})).to_vector<float>(), ElementsAre(8));
  EXPECT_SLOPES(cube(2 * x), ({1, 2}), 24, 96);
  EXPECT_EQ(grad(grad(cube))(Tensor::from({2.0})).item<float>(), 12);
  EXPECT_EQ(jvp(cube, Tensor::from({2.0}), Tensor::from({0.5})).tangent.item<float>(), 6);

  const auto times =
      custom_vjp(ElementFunction({"a", "b"}, "a * b"),
                 [](const Tensor& a, const Tensor& b, const Tensor& /*y*/, const Tensor& gradient) {
                   return Arguments{gradient * b, gradient * a};
                 });
  EXPECT_SLOPES(times(x, x(0)), ({2, 3}), 7, 2);
}

TEST(CustomRules, CannotLoseAGradient) {
  const auto with_rule = [](const Arguments& gradients) {
    return [=] {
      return slopes_of(custom_vjp(negative, [=](const auto&... /*all*/) { return gradients; }),
                       {1, 2});
    };
  };
  EXPECT_THAT(with_rule({}), throws<ArgumentError>("1 inputs", "0 gradients"));
  EXPECT_THAT(with_rule({Tensor()}), throws<Unsupported>("input 0"));
  EXPECT_THAT(with_rule({ones({3})}), throws<ShapeError>("[2]", "[3]"));
  const auto capturing = [](const Tensor& x) {
    return custom_vjp([&](const Tensor& y) { return x * y; },
                      [](const auto&... /*all*/) { return Tensor(); })(ones({2}));
  };
  EXPECT_THAT([&] { return slopes_of(capturing, {1, 2}); }, throws<ArgumentError>("captures"));
}

TEST(Checkpoints, GiveTheSameGradientInLessMemory) {
  std::vector<float> slopes;
  std::vector<std::size_t> peaks;
  for (const bool has_checkpoints : {false, true}) {
    const Stream stream(default_device());
    const auto loss = [&](const Arguments& weights) {
      int calls = 0;
      const auto block = [&](Tensor x) {
        for (int layer = 0; layer < 6; ++layer) x = tanh(matmul(x, weights[(6 * calls) + layer]));
        ++calls;
        return x;
      };
      Tensor x = ones({16384, 32}, stream);
      for (int i = 0; i < 6; ++i) x = has_checkpoints ? checkpoint(block)(x) : block(x);
      EXPECT_EQ(calls, 6);
      return mean(x);
    };
    const Arguments gradients = grad(loss)(eye(32, stream).broadcast({36, 32, 32}).eval().split(0));
    eval(gradients);
    slopes.push_back(sum(gradients[9]).item<float>());
    peaks.push_back(stream.usage().peak_bytes);
  }
  EXPECT_GT(slopes[0], 0.1);
  EXPECT_FLOAT_EQ(slopes[1], slopes[0]);
  constexpr std::size_t layer_bytes = sizeof(float) * 16384 * 32;
  EXPECT_LT(peaks[0], 48 * layer_bytes);
  EXPECT_LT(peaks[1], 20 * layer_bytes);
}

}  // namespace
}  // namespace clade::test
