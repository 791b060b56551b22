// The rules whose operations only a device has.

#include "../streams.hpp"
#include "differences.hpp"
#include "support/labels.hpp"

namespace clade::test {
namespace {

using Depth = Differences::Depth;

Tensor adjoint_of(const Tensor& x) { return conj(x).matrix_transpose(); }

Tensor shifted_right(const Tensor& x) {
  return x + (4 * eye(x.shape()[-2], x.shape()[-1], x.stream()));
}

// These take away the signs and phases, which are arbitrary.
Tensor of_eigh(const Tensor& x) {
  const auto [values, vectors] = linalg::eigh(x);
  return matmul(vectors * exp(values).expand_dims(-2), adjoint_of(vectors));
}

Tensor of_svd(const Tensor& x) {
  const auto [u, s, vh] = linalg::svd(x, linalg::reduced);
  return matmul(u * cos(s).expand_dims(-2), vh);
}

Tensor of_qr(const Tensor& x) {
  const auto [q, r] = linalg::qr(x);
  return in_a_line({q, r});
}

Tensor of_lu(const Tensor& x) {
  const auto [p, l, u] = linalg::lu(x);
  return in_a_line({l, u});
}

Tensor of_slogdet(const Tensor& x) {
  const auto [sign, logarithm] = linalg::slogdet(x);
  return sign * logarithm;
}

class DeviceRules : public testing::Test {
 public:
  void SetUp() override {
    if (!can_test(Feature::fp64)) GTEST_SKIP() << "differences need doubles";
  }

  void check(const std::string& name, const Differentiable& function,
             const std::vector<Index>& shapes) {
    std::vector<HostTensor> point;
    point.reserve(shapes.size());
    for (const Index& shape : shapes) point.push_back(differences_.sample(shape, dtype));
    differences_.expect(name, function, point, depth);
  }

  void check_solvers() {
    check(CLADE_FORMULA(linalg::solve(shifted_right(a), b)), {{2, 1, 2, 2}, {3, 2, 1}});
    check(CLADE_FORMULA(linalg::solve_triangular(shifted_right(a), b, linalg::lower)),
          {{2, 2}, {2}});
    check(CLADE_FORMULA(linalg::cholesky(shifted_right(a), linalg::upper)), {{2, 2, 2}});
    check(CLADE_FORMULA(linalg::det(a) * of_slogdet(b)), {{3, 3}, {2, 2}});
    check(CLADE_FORMULA(linalg::lstsq(a, b)), {{3, 2}, {3}});
  }

  void check_factorisations() {
    check(CLADE_FORMULA(of_eigh(a)), {{2, 2, 2}});
    check(CLADE_FORMULA(of_svd(a)), {{3, 2}});
    check(CLADE_FORMULA(of_qr(a)), {{2, 3}});
    check(CLADE_FORMULA(of_lu(a)), {{3, 2}});
  }

  void check_signals() {
    using fft::Options;
    check(CLADE_FORMULA(fft::irfft(fft::rfft(real(a)) * b, Options().norm(fft::Norm::ortho))),
          {{2, 8}, {5}});
    check(CLADE_FORMULA(fft::fft(a, Options().size(37).axis(0))), {{5, 2}});
    check(CLADE_FORMULA(ndimage::convolve(a, b)), {{5, 6}, {3, 2}});
    check(CLADE_FORMULA(ndimage::map_coordinates(a, 2 + real(b))), {{5, 6}, {2, 7}});
  }

  DType dtype = DType::f64;
  Depth depth = Depth::reverse;

 private:
  Backend device_{default_stream()};
  Differences differences_{device_};
};

TEST_F(DeviceRules, OfSolvers) { check_solvers(); }

TEST_F(DeviceRules, OfComplexFactorisations) {
  dtype = DType::c128;
  check_factorisations();
}

TEST_F(DeviceRules, OfTransformsAndFilters) { check_signals(); }

CLADE_LABELS(exhaustive);
TEST_F(DeviceRules, OfLinearAlgebraInEveryModeAndShape) {
  depth = Depth::second_order;
  for (const DType each : {DType::f64, DType::c128}) {
    dtype = each;
    check_solvers();
    check_factorisations();
    check(CLADE_FORMULA(in_a_line({of_svd(a), of_lu(a), of_qr(a.transpose()), linalg::pinv(a)})),
          {{2, 3}});
    check(CLADE_FORMULA(linalg::eigvalsh(a) * linalg::svdvals(a) * linalg::det(a)), {{9, 9}});
    check(CLADE_FORMULA(linalg::inv(shifted_right(a), linalg::OnFailure::nan) * linalg::det(a)(0)),
          {{3, 2, 2}});
    check(CLADE_FORMULA(linalg::solve_triangular(a, b, linalg::upper, linalg::Diagonal::unit)),
          {{3, 3}, {3, 2}});
    check(CLADE_FORMULA(linalg::lstsq(matmul(a, b), c, 1e-9)), {{3, 1}, {1, 2}, {3}});
    check(CLADE_FORMULA(linalg::pinv(matmul(a, b), 1e-9)), {{3, 1}, {1, 2}});
  }
}

CLADE_LABELS(exhaustive);
TEST_F(DeviceRules, OfSignalsInEveryMode) {
  using namespace ndimage;
  depth = Depth::second_order;
  const Tensor at = Tensor::from({1, 0, 1});
  for (const DType each : {DType::f64, DType::c128}) {
    dtype = each;
    check_signals();
    check(CLADE_FORMULA(prod(a, 0) * cumsum(a, 0) * cumulative_prod(a, 1)), {{3, 4}});
    check(CLADE_FORMULA(lgamma(real(a)) * digamma(real(a))), {{9}});
    check(CLADE_FORMULA(fft::irfftn(a, fft::Options().shape({3, 7}))), {{4, 3}});
    check(CLADE_FORMULA(a.at(at).multiply(b) + a.at(at).divide(b)), {{3}, {3}});
  }
  dtype = DType::f64;
  check(CLADE_FORMULA(fft::rfft(a, fft::Options().size(74))), {{70}});
  check(CLADE_FORMULA(gaussian_filter(a, 1, FilterOptions().mode(Mode::constant).cval(2)) *
                      sobel(a, 0)),
        {{5, 6}});
  check(CLADE_FORMULA(median_filter(a, 3) * maximum_filter(a, eye(2))), {{5, 6}});
  check(CLADE_FORMULA(zoom(a, 1.5) * affine_transform(a, b)(1, 1)), {{4, 4}, {2, 3}});
  check(CLADE_FORMULA(a(Tensor::from({true, false, true})) * compact(a, at == 1)), {{3}});
}

}  // namespace
}  // namespace clade::test
