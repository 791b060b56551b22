// What linalg does with special and bad input. numpy/ and lapack/ have its results.

#include <gmock/gmock.h>

#include "streams.hpp"
#include "support/errors.hpp"
#include "support/labels.hpp"

namespace clade::test {
namespace {

using testing::ElementsAre;
using testing::FloatNear;
using testing::Pointwise;

// One side for registers, and one for a work-group.
constexpr std::array<std::int64_t, 2> both_regimes{2, 12};

// Six identities, of which that at [1, 0] has `value` as its last element.
Tensor identities_but_one(std::int64_t side, double value) {
  return eye(side).broadcast({2, 3, side, side}).at(1, 0, -1, -1).set(value).eval();
}

TEST(LinalgCases, AFailureIsThrownAtEachReadAndNamesItsMatrix) {
  for (const std::int64_t side : both_regimes) {
    const Tensor singular = identities_but_one(side, 0);
    const auto expect_failure = [](const Tensor& result, const char* action, const char* fault) {
      result.eval();
      for (int read = 0; read < 2; ++read) {
        EXPECT_THAT([&] { return result.to_vector<float>(); },
                    throws<LinalgError>(action, "[1, 0]", fault));
      }
    };
    expect_failure(linalg::solve(singular, ones({side})), "solve", "singular");
    expect_failure(linalg::solve_triangular(singular, ones({side})), "solve_triangular", "zero");
    expect_failure(linalg::cholesky(singular), "cholesky", "not positive definite");
    expect_failure(linalg::eigvalsh(identities_but_one(side, NAN)), "eigvalsh", "NaN");
    expect_failure(linalg::svdvals(identities_but_one(side, INFINITY)), "svdvals", "infinity");
  }
  EXPECT_THAT([] { return sum(linalg::inv(ones({2, 2}))).item<float>(); },
              throws<LinalgError>("inv: the matrix is singular"));
}

TEST(LinalgCases, OnRequestOnlyTheFailedMatrixIsNaN) {
  constexpr auto nan = linalg::OnFailure::nan;
  for (const std::int64_t side : both_regimes) {
    const Tensor singular = identities_but_one(side, 0);
    for (const Tensor& ones_or_nan :
         {linalg::solve(singular, ones({side}), nan), diagonal(linalg::cholesky(singular, nan)),
          linalg::eigvalsh(identities_but_one(side, NAN), nan)}) {
      const std::vector<float> found = ones_or_nan.to_vector<float>();
      for (std::int64_t i = 0; i < std::ssize(found); ++i)
        EXPECT_TRUE(i / side == 3 ? std::isnan(found[i]) : found[i] == 1) << side << ' ' << i;
    }
  }
}

TEST(LinalgCases, SingularMatricesHaveADeterminantOfZero) {
  for (const std::int64_t side : both_regimes) {
    const Tensor a = join({zeros({side, side}), full({side, side}, 0.3)}, 0).eval();
    EXPECT_THAT(linalg::det(a).to_vector<float>(), ElementsAre(0, 0));
    const auto [sign, logarithm] = linalg::slogdet(a);
    EXPECT_THAT(sign.to_vector<float>(), ElementsAre(0, 0));
    EXPECT_THAT(logarithm.to_vector<float>(), testing::Each(-INFINITY));
  }
}

TEST(LinalgCases, KnownSpectraAtAnyScale) {
  const Tensor blocks = Tensor::from({{1, 0, 0, 0}, {0, 2, 1, 0}, {0, 1, 2, 0}, {0, 0, 0, -1}});
  for (const float scale : {1e-30F, 2.F, 1e30F}) {
    EXPECT_THAT(linalg::svdvals((blocks * scale).eval()).to_vector<float>(),
                Pointwise(FloatNear(1e-6F * scale), {3 * scale, scale, scale, scale}));
  }
  const Tensor graded = eye(4) * Tensor::from({1e30, 1e30, 1e-30, 1e-30});
  EXPECT_NEAR(linalg::det(graded).item<float>(), 1, 1e-6);
}

TEST(LinalgCases, EmptyInputGivesTheStandardsShapes) {
  const Tensor none = zeros({2, 0, 0});
  EXPECT_THAT(linalg::det(none).to_vector<float>(), ElementsAre(1, 1));
  EXPECT_EQ(linalg::cholesky(none).shape(), none.shape());
  EXPECT_EQ(linalg::inv(zeros({0, 3, 3})).shape(), Shape(0, 3, 3));
  EXPECT_EQ(linalg::eigh(zeros({0, 3, 3})).eigenvalues.shape(), Shape(0, 3));
  EXPECT_EQ(linalg::solve(eye(3), zeros({3, 0})).shape(), Shape(3, 0));
  const Tensor flat = zeros({2, 0});
  EXPECT_THAT(linalg::svd(flat).u.to_vector<float>(), ElementsAre(1, 0, 0, 1));
  EXPECT_EQ(linalg::qr(flat, linalg::complete).r.shape(), Shape(2, 0));
  EXPECT_EQ(linalg::lu(flat).u.shape(), Shape(0, 0));
  EXPECT_EQ(linalg::pinv(flat).shape(), Shape(0, 2));
  EXPECT_EQ(linalg::matrix_rank(flat).item<int>(), 0);
  EXPECT_THAT(linalg::lstsq(flat.transpose(), zeros({0})).to_vector<float>(), ElementsAre(0, 0));
  EXPECT_EQ(linalg::matrix_norm(flat, false, 2).item<float>(), 0);
}

TEST(LinalgCases, NarrowDtypesAreWidened) {
  EXPECT_EQ(linalg::inv(eye(2, DType::bf16)).dtype(), DType::f32);
  EXPECT_EQ(linalg::qr(eye(20, DType::i8)).q.dtype(), DType::f32);
  EXPECT_EQ(linalg::solve(eye(2), ones({2}, DType::c64)).dtype(), DType::c64);
  EXPECT_EQ(linalg::svdvals(eye(20, DType::c64)).dtype(), DType::f32);
}

TEST(LinalgCases, BadArgumentsAreNamed) {
  const Tensor wide = ones({2, 3});
  EXPECT_THAT([&] { return linalg::inv(wide); }, throws<ShapeError>("inv", "square", "[2,3]"));
  EXPECT_THAT([&] { return linalg::qr(wide(0)); }, throws<ShapeError>("qr", "[3]"));
  EXPECT_THAT([&] { return linalg::solve(ones({5, 3, 3}), ones({5, 3})); },
              throws<ShapeError>("solve", "expand_dims"));
  EXPECT_THAT([&] { return linalg::lstsq(ones({5, 3, 3}), ones({4, 3, 1})); },
              throws<ShapeError>("lstsq", "broadcast"));
  EXPECT_THAT([&] { return linalg::cross(wide, wide, 0); }, throws<ShapeError>("extent 3"));
  EXPECT_THAT([&] { return linalg::matrix_norm(wide, false, 3); },
              throws<ArgumentError>("order is 3"));
  EXPECT_THAT([&] { return linalg::lu(ones({(1 << 24) + 1, 1})); },
              throws<Unsupported>("16777216"));
}

TEST(LinalgCases, ExplainNamesTheAlgorithmInAFewLines) {
  const std::string text = explain(linalg::eigh(ones({2000, 2000})).eigenvectors);
  EXPECT_THAT(text, testing::HasSubstr("tridiagonal form"));
  EXPECT_LT(text.size(), 5000) << text.substr(0, 3000);
}

using LinalgFusion = OnEachFamily;
CLADE_ON_EACH_FAMILY(LinalgFusion);

TEST_P(LinalgFusion, ASystemForEachPixelIsOneKernelWithItsFormulas) {
  const Tensor v = random_normal({37, 41, 3}, 1, DType::f32, stream()).eval();
  const Tensor a = (v.expand_dims(-1) * v.expand_dims(-2)) + eye(3, DType::f32, stream());
  // By Sherman and Morrison's formula, this is v.
  const Tensor x = linalg::solve(a, v.expand_dims(-1)).squeeze(-1) * (1 + sum(v * v, -1, keepdims));
  EXPECT_EQ(count_launches([&] { x.eval(); }), 1);
  EXPECT_THAT(x.to_vector<float>(), Pointwise(FloatNear(1e-4), v.to_vector<float>()));
}

TEST_P(LinalgFusion, ANewSizeOrBatchBuildsNothing) {
  const auto factor = [](std::int64_t batch, std::int64_t side) {
    const Tensor a = (eye(side, DType::f32, stream()) * 4).broadcast({batch, side, side}).eval();
    return count_builds([&] { EXPECT_EQ(linalg::cholesky(a).to_vector<float>().back(), 2); });
  };
  factor(3, 13);
  EXPECT_EQ(factor(5, 15), 0);
}

}  // namespace
}  // namespace clade::test
