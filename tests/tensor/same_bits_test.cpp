// A value depends neither on its neighbours, nor on stale padding, nor on the kernel that computes
// it.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "host_operations.hpp"
#include "streams.hpp"
#include "support/devices.hpp"

namespace clade::test {
namespace {

// The widest vector, and one more.
constexpr std::int64_t run_length = 17;

// Each order of magnitude at which a library may take another path, and what has none.
std::vector<Real> extreme_values(DType dtype) {
  const bool is_double = dtype == DType::f64;
  const Real largest = is_double ? DBL_MAX : FLT_MAX;
  const Real smallest = is_double ? DBL_MIN : FLT_MIN;
  std::vector<Real> values{0.0, -0.0, HUGE_VALL, -HUGE_VALL, std::nanl("")};
  for (const Real size :
       {smallest, 1e-30L, 1e-10L, 1e-4L, 0.3L, 0.999L, 1.0L,  1.7L,  3.0L,  20.0L,
        88.0L,    200.0L, 709.0L, 5e4L,  1e7L, 1e9L,   1e15L, 1e20L, 1e30L, largest}) {
    values.insert(values.end(), {size, -size});
  }
  // Two methods that are both accurate disagree only now and then.
  for (int i = 1; i < 20; ++i) values.push_back(std::sin(i) * i * i / 10);
  return values;
}

bool are_the_same(double a, double b) {
  return std::isnan(a) ? std::isnan(b) : a == b && std::signbit(a) == std::signbit(b);
}

std::vector<const Function*> functions_of_reals() {
  std::vector<const Function*> chosen;
  for (const Function& function : functions()) {
    // The others are single instructions.
    if (function.takes(DType::f32) &&
        (function.ulps >= 1 || function.name == "remainder" || function.name == "floor_divide")) {
      chosen.push_back(&function);
    }
  }
  return chosen;
}

// Gives the pool's next block of this size a content that no element has.
void leave_stale_memory(const Stream& stream, std::size_t bytes, DType dtype) {
  const std::vector<double> stale((bytes + 64) / size_of(dtype), 1e9);
  const std::vector<float> narrow(stale.begin(), stale.end());
  const auto upload = [&] {
    return dtype == DType::f64 ? Tensor::from(stale, stream) : Tensor::from(narrow, stream);
  };
  const std::array blocks{upload(), upload()};
}

// Row (i, j) has pair i first, and then pair j all along. So every pair is computed among its
// equals, beside every other, and at the ragged end of a row.
void check_neighbours(const Stream& stream, DType dtype) {
  const HostTensor values(dtype, extreme_values(dtype));
  const std::int64_t count = values.shape()[0];
  const auto spread = [&](std::int64_t step) {
    return HostTensor(dtype, {count, count, run_length}, [&](const Index& i) {
      return values.at({((i[2] % 16 == 0 ? i[0] : i[1]) * step) % count});
    });
  };
  const HostTensor a = spread(1);
  const HostTensor b = spread(7);
  leave_stale_memory(stream, a.elements().size() * size_of(dtype), dtype);
  const Tensor x = a.upload(stream);
  const Tensor y = b.upload(stream);
  // The same pairs once each, where a kernel computes them as scalars and then broadcasts them.
  const auto column = [](const Tensor& all) { return all.select(1, 0).slice(1, 0, 1).eval(); };
  const Tensor x_column = column(x);
  const Tensor y_column = column(y);
  const Tensor everywhere = ones({count, 64}, DType::boolean, stream).eval();

  const std::vector<const Function*> chosen = functions_of_reals();
  std::vector<Tensor> in_vectors;
  std::vector<Tensor> alone;
  for (const Function* function : chosen) {
    in_vectors.push_back(function->on_device(x, y));
    alone.push_back(where(everywhere, function->on_device(x_column, y_column), 0));
  }
  eval(in_vectors);
  eval(alone);
  for (std::size_t which = 0; which < chosen.size(); ++which) {
    SCOPED_TRACE(fmt::format("{} of {}", chosen[which]->name, to_string(dtype)));
    EXPECT_TRUE(chosen[which]->apply(a, b).matches(in_vectors[which]));
    const std::vector<double> found = in_vectors[which].to_vector<double>();
    const std::vector<double> single = alone[which].to_vector<double>();
    for (std::int64_t at = 0; at < std::ssize(found); ++at) {
      const std::int64_t pair =
          at % run_length % 16 == 0 ? at / run_length / count : at / run_length % count;
      if (are_the_same(found[at], single[pair * 64])) continue;
      ADD_FAILURE() << fmt::format("of {} and {} is {} at {}, but {} alone", a.elements()[at].value,
                                   b.elements()[at].value, found[at], at, single[pair * 64]);
      break;
    }
  }
}

TEST(SameBits, EveryFunctionBesideHostileNeighbours) {
  if (on_oclgrind()) GTEST_SKIP() << "Oclgrind calls the host's functions, lane by lane";
  const Stream stream(shared_context());
  check_neighbours(stream, DType::f32);
  if (can_test(Feature::fp64)) check_neighbours(stream, DType::f64);
}

CLADE_LABELS(each_runtime);
TEST(SameBits, TangentBesideALargeValueOrStalePadding) {
  const Stream stream(shared_context());
  EXPECT_FLOAT_EQ(tan(Tensor::from({1e-4, 1e7}, stream)).to_vector<float>()[0], 1e-4F);
  leave_stale_memory(stream, 2 * sizeof(float), DType::f32);
  EXPECT_FLOAT_EQ(tan(Tensor::from({1e-4, 1.0}, stream)).to_vector<float>()[0], 1e-4F);
}

using OneRounding = OnEachFamily;
CLADE_ON_EACH_FAMILY(OneRounding);

TEST_P(OneRounding, AProductIsTheSameInEverySum) {
  const Tensor x = random_uniform({2, 70'000}, 1, stream()).eval();
  const Tensor stored = (x * 1.7F).eval();
  const Tensor differences = abs(x * 1.7F - x * 1.7F) + abs(x * 1.7F - stored);
  EXPECT_EQ(max(differences).item<float>(), 0);
  EXPECT_THAT(sum(softmax(x * 1e10F), 1).to_vector<float>(), testing::Each(testing::FloatEq(1)));
}

CLADE_LABELS(each_runtime);
TEST_P(OneRounding, AQuotientIsTheSameForOneDivisorAndForMany) {
  std::vector<float> values{0.0F, -0.0F, FLT_MAX, -FLT_MAX, INFINITY, -INFINITY, 3e-45F, -1};
  for (int exponent = -149; exponent <= 127; ++exponent) {
    for (int i = 0; i < 32; ++i)
      values.push_back(std::ldexp(1 + (0.0311F * static_cast<float>(i)), exponent));
  }
  const Tensor x = Tensor::from(values, stream());
  for (const float divisor : {6.0F, -0.1F, 0.99999994F, 1.9999999F, 1e17F, 1e-17F, 1e30F}) {
    const Tensor divisors = Tensor::from(std::vector(values.size(), divisor), stream());
    const Tensor by_one = x / divisor;
    const Tensor by_many = x / divisors;
    EXPECT_EQ(sum(by_one != by_many || signbit(by_one) != signbit(by_many)).item<int>(), 0)
        << divisor;
  }
}

}  // namespace
}  // namespace clade::test
