// The rules whose operations the interpreter of plans has, so that they need no driver.

#include "../host_plan.hpp"
#include "../host_streams.hpp"
#include "differences.hpp"
#include "graph/op.hpp"
#include "graph/promotion.hpp"
#include "tensor/arithmetic.hpp"

namespace clade::test {
namespace {

constexpr std::array real_and_complex{DType::f64, DType::c128};

struct Rules : testing::Test {
  void check(const std::string& name, const Differentiable& function,
             const std::vector<Index>& shapes, DType dtype = DType::f64) {
    std::vector<HostTensor> point;
    point.reserve(shapes.size());
    for (const Index& shape : shapes) point.push_back(differences.sample(shape, dtype));
    differences.expect(name, function, point);
  }

  Tensor indices(const std::vector<Real>& values) { return host.upload({DType::i64, values}); }

  DriverlessStreams streams;
  PlanInterpreter host{streams.get(true), {}};
  Differences differences{host};
};

TEST_F(Rules, OfEveryRowInTheTable) {
  for (const graph::OpInfo& row : graph::all_ops()) {
    if (row.spelling.real.empty() || graph::is_predicate(row.op)) continue;
    const auto function = [&](const Arguments& x) {
      return row.arity == 1 ? detail::apply(row.op, x[0]) : detail::apply(row.op, x[0], x[1]);
    };
    const bool is_positive = row.name.starts_with("log") || row.name == "sqrt" || row.name == "pow";
    const double low = row.name == "acosh" || row.name == "lgamma" ? 3.1 : is_positive ? 0.1 : -0.9;
    differences.expect(std::string(row.name), function,
                       {differences.sample({3, 4}, DType::f64, low, std::max(0.9, 2 * low)),
                        differences.sample({4}, DType::f64, 0.2, 0.9)});
  }
}

TEST_F(Rules, OfComplexFunctions) {
  using enum graph::Op;
  for (const graph::Op op :
       {negative, abs, sign, sqrt, exp,  expm1, log,  log1p, log2,  log10, sin,
        cos,      tan, asin, acos, atan, sinh,  cosh, tanh,  asinh, acosh, atanh}) {
    differences.expect(std::string(info(op).name),
                       [op](const Arguments& x) { return detail::apply(op, x[0]); },
                       {differences.sample({12}, DType::c128, -2, 2)});
  }
}

TEST_F(Rules, OfComplexArithmetic) {
  check(CLADE_FORMULA(pow(a, b) / b * conj(a) - a), {{2, 3}, {3}}, DType::c128);
  check(CLADE_FORMULA(make_complex(a, b) * b + a.astype(DType::c128)), {{2, 3}, {3}});
}

TEST_F(Rules, OfFunctionsThatStayWhole) {
  check(CLADE_FORMULA(relu(a) * sigmoid(3 * a) + gelu(3 * a, GeluForm::tanh)), {{9}});
  check(CLADE_FORMULA(logaddexp(a, b) + clip(a, -0.5, b)), {{2, 4}, {4}});
  check(CLADE_FORMULA(softmax(a, 0) + log_softmax(a) + layer_norm(a, {0, 2})), {{3, 2, 4}});
  check(CLADE_FORMULA(logsumexp(a, 1) * var(a, 1) + stddev(a)), {{3, 20}});
  check(CLADE_FORMULA(where(a > b, a * a, b) + nan_to_num(a) + fusion_barrier(a)), {{5, 1}, {3}});
}

TEST_F(Rules, OfViews) {
  for (const DType dtype : real_and_complex) {
    check(CLADE_FORMULA(square(a.permute({2, 0, 1}).reshape({4, 6}).flip(0))), {{2, 3, 4}}, dtype);
    check(CLADE_FORMULA(a(Slice{{}, {}, -2}, 1, Slice{1, 3}) * a(0, 0, 0)), {{5, 3, 4}}, dtype);
    check(CLADE_FORMULA(a.broadcast({2, 3, 4}) * b.broadcast_leading({2, 3, 4})), {{3, 1}, {}},
          dtype);
    check(CLADE_FORMULA(diagonal(a, 1) * einsum("iji->j", a)(0)), {{3, 2, 3}}, dtype);
    check(CLADE_FORMULA(a.translate({1, -2}, 3).pad({1, 0}, {0, 2}) * a(1, 1)), {{3, 4}}, dtype);
    check(CLADE_FORMULA(square(a.at(Slice{{}, {}, -2}, Slice{1, 3}).set(b))), {{5, 4}, {2}}, dtype);
  }
  check(CLADE_FORMULA(a.translate({9}) + a.scale({1}) + tile(a(Slice{0, 2}), {2})), {{4}});
  check(CLADE_FORMULA(square(a.scale({6, 7, 3}))), {{2, 3, 5}});
  check(CLADE_FORMULA(square(repeat(roll(a, {1, -5}, {0, 1}), 2, 1))), {{3, 4}});
  check(CLADE_FORMULA(square(join(a.split(1), 0))), {{2, 20}});
  check(
      CLADE_FORMULA(concatenate({a(Slice{4, 7}), a(Slice{0, 2}), b}) * a(Slice{1, 9})(Slice{0, 7})),
      {{9}, {2}});
  check(CLADE_FORMULA(a(Slice{0, 5, 2}) * a(Slice{6, 9}) + gradient(diff(b), 0)), {{11}, {4}});
}

TEST_F(Rules, OfPaddingsAndWindows) {
  for (const PadMode mode : {PadMode::edge, PadMode::reflect, PadMode::symmetric, PadMode::wrap}) {
    check(CLADE_FORMULA(square(a.pad({2, 0, 3}, {1, 4, 0}, mode))), {{4, 3, 1}});
    check(CLADE_FORMULA(square(a.pad({11}, {14}, mode))), {{3}});
  }
  for (const std::int64_t size : {1, 2, 3, 8, 11}) {
    for (const std::int64_t step : {1, 2, 3})
      check(CLADE_FORMULA(square(a.windows(1, size, step))), {{2, 11, 2}});
  }
  check(CLADE_FORMULA(max(a.windows(1, 3, 2).windows(2, 2, 2), {-2, -1})), {{2, 7, 5, 3}});
}

TEST_F(Rules, OfIndexing) {
  const Tensor at = indices({3, 0, 3, -1, 1});
  for (const DType dtype : real_and_complex) {
    check(CLADE_FORMULA(square(take(a, at, 1))), {{2, 5, 3}}, dtype);
    check(CLADE_FORMULA(square(gather(a, at.expand_dims(1), 1))), {{5, 4}}, dtype);
    check(CLADE_FORMULA(square(a.at(at).set(b))), {{6, 2}, {5, 2}}, dtype);
    check(CLADE_FORMULA(square(a.at(at).subtract(b))), {{6, 2}, {5, 1}}, dtype);
  }
  check(CLADE_FORMULA(square(a.at(at).set(b))), {{6}, {}});
  check(CLADE_FORMULA(a.at(at).multiply(b) + a.at(at).divide(b + 2)), {{6}, {5}});
  check(CLADE_FORMULA(a.at(at).min(b) * a.at(at).max(b)), {{6}, {5}});
  check(CLADE_FORMULA(take(a, at + 2, OutOfRange::zero) * take(a, at - 9, OutOfRange::clamp)),
        {{4}});
  check(CLADE_FORMULA(a(at, at) * segment_sum(b, abs(at), 5)), {{4, 4}, {5}});
}

TEST_F(Rules, OfReductionsScansAndSorts) {
  check(CLADE_FORMULA(mean(a, 1) * prod(a, {0, 2})(0) + min(a, 1) * max(a)), {{2, 3, 4}});
  for (const ScanKind kind : {ScanKind::inclusive, ScanKind::exclusive}) {
    check(CLADE_FORMULA(cumsum(a, 0, kind) * cumulative_prod(a, 1, kind)), {{3, 7}});
    check(CLADE_FORMULA((scan(a, ReduceOp::max, 1, kind) * scan(a, ReduceOp::min, 1, kind))(
              ellipsis, Slice{1, {}})),
          {{2, 9}});
  }
  check(CLADE_FORMULA(sort(a, 0) * sort_by_key(a, b, 1, Order::descending).values),
        {{4, 5}, {4, 5}});
  check(CLADE_FORMULA(top_k(a, 2).values * median(a, 1).expand_dims(1)), {{3, 6}});
  check(CLADE_FORMULA(linalg::vector_norm(a, 1) * linalg::vector_norm(a, false, 3)), {{3, 4}},
        DType::c128);
}

TEST_F(Rules, OfProducts) {
  for (const DType dtype : real_and_complex) {
    for (const std::vector<Index>& shapes :
         std::vector<std::vector<Index>>{{{3, 4}, {4, 2}},
                                         {{4}, {4}},
                                         {{2, 3, 4}, {4}},
                                         {{4}, {2, 4, 3}},
                                         {{2, 3, 4}, {4, 2}},
                                         {{2, 1, 3, 4}, {3, 4, 2}},
                                         {{2, 1, 2, 2, 2, 3}, {2, 1, 1, 3, 2}}}) {
      check(CLADE_FORMULA(matmul(a, b)), shapes, dtype);
    }
    check(CLADE_FORMULA(einsum("bij,jk,kb->ib", a, b, c)), {{2, 3, 4}, {4, 5}, {5, 2}}, dtype);
  }
  check(CLADE_FORMULA(matmul(a, make_complex(b, c))), {{3, 4}, {4, 2}, {4, 2}});
}

TEST_F(Rules, OfConvolutions) {
  const std::vector<std::pair<ConvOptions, std::vector<Index>>> cases{
      {ConvOptions().padding(1), {{2, 6, 7, 2}, {3, 3, 2, 3}}},
      {ConvOptions().padding(1).dilation(2, 1), {{2, 8, 5, 8}, {2, 3, 8, 1}}},
      {ConvOptions().padding(0, 3).dilation(1, 2).groups(2), {{1, 5, 4, 16}, {2, 2, 8, 2}}},
      {ConvOptions().stride(2, 3).padding(1), {{2, 6, 9, 2}, {3, 2, 2, 2}}},
      {ConvOptions().stride(2).dilation(2, 1).groups(2), {{1, 8, 6, 4}, {2, 4, 2, 4}}},
      {ConvOptions().stride(2, 1).padding(1).groups(4), {{1, 5, 4, 4}, {3, 3, 1, 4}}},
      {ConvOptions().groups(2), {{1, 5, 4, 2}, {3, 2, 1, 4}}},
      {ConvOptions().stride(2).channels_first(), {{2, 3, 5, 4}, {2, 3, 1, 1}}},
  };
  for (const auto& each : cases) check(CLADE_FORMULA(conv2d(a, b, each.first)), each.second);
  check(CLADE_FORMULA(conv2d(a, b)), {{1, 3, 4, 2}, {2, 2, 2, 2}}, DType::c128);
  check(CLADE_FORMULA(conv_transpose2d(a, b, ConvOptions().stride(2).padding(1), {1, 0})),
        {{1, 3, 2, 2}, {3, 4, 3, 2}});
}

// Its steps take a matrix and an earlier one of the same shape, and keep that shape.
class RandomFormula {
 public:
  RandomFormula(unsigned seed, Backend& backend) : seed_(seed), backend_(backend) {}

  Tensor operator()(const Arguments& x) const {
    std::mt19937 engine(seed_);
    Arguments values = x;
    for (unsigned count = 3 + (seed_ % 8); count > 0; --count) {
      const Tensor other = values[engine() % values.size()];
      const unsigned choice = engine();
      const auto step = [&](const Tensor& a) { return apply(choice, a, other); };
      values.push_back(engine() % 5 == 0 ? checkpoint(step)(values.back()) : step(values.back()));
      if (engine() % 6 == 0) backend_.eval(std::span(&values[engine() % values.size()], 1));
    }
    return values.back();
  }

 private:
  static Tensor apply(unsigned choice, const Tensor& a, const Tensor& b) {
    const std::int64_t axis = choice / 16 % 2;
    const std::int64_t amount = choice / 32 % 3;
    const Tensor places = (arange(a.shape()[axis], a.stream()) * amount) % a.shape()[axis];
    switch (choice % 16) {
      case 0: return tanh(a * b);
      case 1: return sin(a) / (2 + square(b));
      case 2: return a - mean(b, axis, keepdims);
      case 3: return softmax(a, axis) + b;
      case 4: return layer_norm(a, axis, 0.1) * sigmoid(b);
      case 5: return matmul(matmul(a, b.transpose()), b) / 8;
      case 6: return roll(a, amount, axis) * b.flip(axis);
      case 7: return cumsum(a, axis) / 3;
      case 8: return take(a, places, axis) + b;
      case 9: return scatter_add(b, places.expand_dims(1 - axis), a, axis) / 2;
      case 10: return a.with_slice(axis, amount, amount + 1, b.slice(axis, 0, 1));
      case 11:
        return mean(a.pad({1, 1}, {1, 1}, PadMode(amount)).windows(0, 3).windows(1, 3), {2, 3});
      case 12: return a.transpose().reshape(a.shape()) + b.translate({amount, -1});
      case 13: return concatenate({a.slice(axis, 1, 9), b.slice(axis, 0, 1)}, axis);
      case 14: return real(exp(make_complex(tanh(a), b)));
      default:
        return sort_by_key(sin(arange(a.size(), a.stream()) * 7.0).reshape(a.shape()), a, axis)
                   .values *
               b;
    }
  }

  unsigned seed_;
  Backend& backend_;
};

TEST_F(Rules, ComposeInRandomFormulas) {
  for (unsigned seed = 0; seed < 60 && !HasFailure(); ++seed) {
    PlanInterpreter own(streams.get(true),
                        {.family = seed % 2 == 0 ? compiler::Family::cpu : compiler::Family::gpu,
                         .launch_work = 0,
                         .least_reused_bytes = 0});
    Differences random(own, seed);
    random.expect(
        "seed " + std::to_string(seed), RandomFormula(seed, own),
        {random.sample({3, 4}), random.sample({3, 4})},
        seed % 3 == 0 ? Differences::Depth::second_order : Differences::Depth::both_modes);
  }
}

}  // namespace
}  // namespace clade::test
