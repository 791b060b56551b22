#include "differences.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace clade::test {
namespace {

constexpr Real difference_step = 1e-6;
constexpr Real difference_tolerance = 2e-6;

HostTensor moved_along(const HostTensor& x, const HostTensor& direction, Real step) {
  return {x.dtype(), x.shape(), [&](const Index& i) {
            return settle({x.at(i).value + (step * direction.at(i).value), 0,
                           x.at(i).imag + (step * direction.at(i).imag)},
                          x.dtype());
          }};
}

Real dot_of(const std::vector<Real>& a, const std::vector<Real>& b) {
  EXPECT_EQ(a.size(), b.size());
  return a.size() == b.size() ? std::inner_product(a.begin(), a.end(), b.begin(), Real{0}) : NAN;
}

}  // namespace

Tensor in_a_line(const Arguments& tensors) {
  Arguments lines;
  for (const Tensor& each : tensors) lines.push_back(each.reshape({-1}));
  return concatenate(lines);
}

HostTensor Differences::sample(const Index& shape, DType dtype, double low, double high) {
  const auto next = [&] { return low + ((high - low) * static_cast<double>(engine_()) * 0x1p-32); };
  return {dtype, shape, [&](const Index&) {
            const double first = next();
            return settle({first, 0, is_complex(dtype) ? next() : 0}, dtype);
          }};
}

// NOLINTNEXTLINE(misc-no-recursion): once, for the second order.
void Differences::expect(const std::string& name, const Differentiable& function,
                         const std::vector<HostTensor>& point, Depth depth) try {
  std::vector<HostTensor> direction;
  direction.reserve(point.size());
  for (const HostTensor& x : point) direction.push_back(sample(x.shape(), x.dtype()));
  const auto at = [&](Real step) {
    Arguments arguments;
    for (std::size_t i = 0; i < point.size(); ++i)
      arguments.push_back(backend_.upload(moved_along(point[i], direction[i], step)));
    return arguments;
  };
  std::vector<Real> slopes = backend_.read(function(at(difference_step)));
  const std::vector<Real> behind = backend_.read(function(at(-difference_step)));
  for (std::size_t i = 0; i < slopes.size(); ++i)
    slopes[i] = (slopes[i] - behind[i]) / (2 * difference_step);
  const Real allowed =
      difference_tolerance *
      (std::sqrt(dot_of(slopes, slopes)) + (0.001L * std::sqrt(dot_of(behind, behind))) + 0.01L);

  const auto [value, pullback] = vjp(function, at(0));
  const HostTensor weights = sample({value.shape().begin(), value.shape().end()}, value.dtype());
  const Tensor cotangent = backend_.upload(weights);
  const Arguments gradients = pullback(cotangent);
  backend_.eval(gradients);
  Real slope = 0;
  for (std::size_t i = 0; i < point.size(); ++i) {
    EXPECT_EQ(gradients[i].shape(), Shape(point[i].shape())) << name;
    slope += dot_of(backend_.read(gradients[i]), direction[i].parts());
  }
  EXPECT_LE(std::fabs(slope - dot_of(slopes, weights.parts())), allowed) << "vjp of " << name;
  if (depth == Depth::reverse) return;

  Arguments tangents;
  for (const HostTensor& each : direction) tangents.push_back(backend_.upload(each));
  std::vector<Real> errors = backend_.read(jvp(function, at(0), tangents).tangent);
  ASSERT_EQ(errors.size(), slopes.size()) << name;
  std::ranges::transform(errors, slopes, errors.begin(), std::minus());
  EXPECT_LE(std::sqrt(dot_of(errors, errors)), allowed) << "jvp of " << name;
  if (depth == Depth::both_modes) return;

  expect(
      "the gradient of " + name,
      [&](const Arguments& x) { return in_a_line(vjp(function, x).pullback(cotangent)); }, point,
      Depth::reverse);
} catch (const std::exception& error) {
  ADD_FAILURE() << name << ": " << error.what();
}

}  // namespace clade::test
