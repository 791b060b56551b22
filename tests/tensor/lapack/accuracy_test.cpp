// The ratios of LAPACK's own tests: residuals and loss of orthogonality, over n and epsilon.

#include <fmt/format.h>

#include <algorithm>
#include <cfloat>

#include "../streams.hpp"
#include "graph/promotion.hpp"
#include "host_matrix.hpp"
#include "support/labels.hpp"

namespace clade {
namespace {

using test::HardMatrices;
using test::HostMatrix;
using test::matrices_of;
using test::Rank;
using test::Symmetry;

class Accuracy : public test::OnEachFamily {
 protected:
  // `functions` has a letter for each of cholesky, lu, solve, solve_triangular, qr, eigh, svd and
  // lstsq that is to be tried. Those that need a square take the rows.
  void check(DType dtype, std::int64_t rows, std::int64_t columns,
             std::string_view functions = "clstqevx", const Stream& on = stream()) {
    if (graph::part_dtype(dtype) == DType::f64 && !test::can_test(Feature::fp64)) return;
    dtype_ = dtype;
    stream_ = on;
    for (const char function : functions) {
      SCOPED_TRACE(fmt::format("{} of {} {}x{}", function, to_string(dtype), rows, columns));
      if (function == 'c') check_cholesky(rows);
      if (function == 'l') check_lu(rows, columns);
      if (function == 's') check_solve(rows, columns);
      if (function == 't') check_triangular(rows, columns);
      if (function == 'q') check_qr(rows, columns, linalg::reduced);
      if (function == 'Q') check_qr(rows, columns, linalg::complete);
      if (function == 'e') check_eigh(rows);
      if (function == 'v') check_svd(rows, columns, linalg::reduced);
      if (function == 'V') check_svd(rows, columns, linalg::complete);
      if (function == 'x') check_lstsq(rows, columns);
    }
  }

  // On it, small matrices take the algorithms of large ones.
  static Stream stream_with_little_memory() {
    return test::stream_for([](compiler::Target& target) {
      target.family = compiler::Family::gpu;
      target.local_bytes = 3072;
      target.max_group_size = std::min<std::int64_t>(target.max_group_size, 32);
      target.inline_ptx = false;
    });
  }

 private:
  enum class Limit : std::uint8_t { linear, spectral };

  void expect_small(const std::string& what, const HostMatrix& error, double norm,
                    Limit limit = Limit::linear) const {
    // For linear systems, LAPACK's epsilon is half an ulp.
    const double epsilon = test::ulp_of(dtype_) / (limit == Limit::linear ? 2 : 1);
    const auto side = static_cast<double>(std::max(error.rows, error.columns));
    const double ratio = one_norm(error) / std::max(norm, DBL_MIN) / side / epsilon;
    EXPECT_LT(ratio, limit == Limit::linear ? 30 : 60) << what;
  }

  void expect_orthonormal(const std::string& name, const HostMatrix& q, Limit limit) const {
    expect_small(name + ": orthogonality",
                 adjoint_of(q) * q - test::diagonal_matrix(q.columns, q.columns),
                 static_cast<double>(q.rows) / static_cast<double>(q.columns), limit);
  }

  static void expect_upper(const std::string& name, const HostMatrix& a) {
    std::int64_t misplaced = 0;
    for (std::int64_t i = 0; i < a.rows; ++i)
      for (std::int64_t j = 0; j < std::min(i, a.columns); ++j) misplaced += a(i, j) != 0.0 ? 1 : 0;
    EXPECT_EQ(misplaced, 0) << name;
  }

  [[nodiscard]] HardMatrices hard(std::int64_t rows, std::int64_t columns,
                                  Symmetry symmetry = Symmetry::general,
                                  Rank rank = Rank::any) const {
    return {rows, columns, dtype_, symmetry, rank, stream_};
  }

  [[nodiscard]] Tensor right_hand_side(std::int64_t rows, std::int64_t columns) const {
    return (hard(rows, columns).batch.slice(0, 0, 1).flip(1) + 0.125).eval();
  }

  void check_cholesky(std::int64_t side) const {
    const HardMatrices a = hard(side, side, Symmetry::definite, Rank::full);
    const auto l = matrices_of(linalg::cholesky(a.batch));
    for (std::size_t i = 0; i < l.size(); ++i) {
      expect_upper(a.names[i], adjoint_of(l[i]));
      expect_small(a.names[i], l[i] * adjoint_of(l[i]) - a.each[i], one_norm(a.each[i]));
    }
  }

  void check_lu(std::int64_t rows, std::int64_t columns) const {
    const HardMatrices a = hard(rows, columns);
    const linalg::Lu factors = linalg::lu(a.batch);
    eval({factors.p, factors.l, factors.u});
    const auto p = matrices_of(factors.p);
    const auto l = matrices_of(factors.l);
    const auto u = matrices_of(factors.u);
    for (std::size_t i = 0; i < p.size(); ++i) {
      expect_upper(a.names[i], u[i]);
      expect_upper(a.names[i], adjoint_of(l[i]));
      EXPECT_LT(std::abs(std::ranges::max(l[i].elements, {}, [](auto z) { return std::abs(z); })),
                graph::is_complex(dtype_) ? 1.42 : 1.0001)
          << a.names[i];
      expect_small(a.names[i], p[i] * l[i] * u[i] - a.each[i], one_norm(a.each[i]));
    }
  }

  void expect_solution(const std::string& name, const HostMatrix& a, const HostMatrix& x,
                       const HostMatrix& b) const {
    // This ratio is not divided by n.
    const auto side = static_cast<double>(std::max(b.rows, b.columns));
    expect_small(name, a * x - b, one_norm(a) * one_norm(x) / side);
  }

  void check_solve(std::int64_t side, std::int64_t columns) const {
    const HardMatrices a = hard(side, side, Symmetry::general, Rank::full);
    const Tensor b = right_hand_side(side, columns);
    const auto x = matrices_of(linalg::solve(a.batch, b));
    for (std::size_t i = 0; i < x.size(); ++i)
      expect_solution(a.names[i], a.each[i], x[i], matrices_of(b)[0]);
  }

  void check_triangular(std::int64_t side, std::int64_t columns) const {
    const HardMatrices a = hard(side, side, Symmetry::definite, Rank::full);
    const Tensor b = right_hand_side(side, columns);
    for (const bool is_upper : {false, true}) {
      const auto x = matrices_of(linalg::solve_triangular(a.batch, b, is_upper));
      for (std::size_t i = 0; i < x.size(); ++i) {
        HostMatrix triangle = a.each[i];
        for (std::int64_t row = 0; row < side; ++row) {
          for (std::int64_t column = 0; column < row; ++column)
            (is_upper ? triangle(row, column) : triangle(column, row)) = 0;
        }
        expect_solution(a.names[i], triangle, x[i], matrices_of(b)[0]);
      }
    }
  }

  void check_qr(std::int64_t rows, std::int64_t columns, linalg::Mode mode) const {
    const HardMatrices a = hard(rows, columns);
    const linalg::Qr factors = linalg::qr(a.batch, mode);
    eval({factors.q, factors.r});
    ASSERT_EQ(factors.q.shape()[-1], mode.is_complete() ? rows : std::min(rows, columns));
    const auto q = matrices_of(factors.q);
    const auto r = matrices_of(factors.r);
    for (std::size_t i = 0; i < q.size(); ++i) {
      expect_upper(a.names[i], r[i]);
      expect_orthonormal(a.names[i], q[i], Limit::linear);
      expect_small(a.names[i], q[i] * r[i] - a.each[i], one_norm(a.each[i]));
    }
  }

  void expect_values(const std::string& name, const HostMatrix& found, const HostMatrix& expected) {
    double largest = 0;
    for (const std::complex<double> value : expected.elements)
      largest = std::max(largest, std::abs(value));
    expect_small(name + ": values", found - expected, largest, Limit::spectral);
  }

  void check_eigh(std::int64_t side) {
    const HardMatrices a = hard(side, side, Symmetry::hermitian);
    const linalg::Eigh pairs = linalg::eigh(a.batch);
    eval({pairs.eigenvalues, pairs.eigenvectors});
    const auto values = matrices_of(pairs.eigenvalues);
    const auto vectors = matrices_of(pairs.eigenvectors);
    for (std::size_t i = 0; i < values.size(); ++i) {
      EXPECT_TRUE(std::ranges::is_sorted(values[i].elements, {}, [](auto z) { return z.real(); }));
      expect_values(a.names[i], values[i], lapack_eigenvalues(a.each[i]));
      expect_orthonormal(a.names[i], vectors[i], Limit::spectral);
      expect_small(a.names[i],
                   vectors[i] * test::diagonal_matrix(side, side, values[i].elements) *
                           adjoint_of(vectors[i]) -
                       a.each[i],
                   one_norm(a.each[i]), Limit::spectral);
    }
  }

  void check_svd(std::int64_t rows, std::int64_t columns, linalg::Mode mode) {
    const HardMatrices a = hard(rows, columns);
    const linalg::Svd factors = linalg::svd(a.batch, mode);
    eval({factors.u, factors.s, factors.vh});
    ASSERT_EQ(factors.u.shape()[-1], mode.is_complete() ? rows : std::min(rows, columns));
    const auto u = matrices_of(factors.u);
    const auto s = matrices_of(factors.s);
    const auto vh = matrices_of(factors.vh);
    for (std::size_t i = 0; i < s.size(); ++i) {
      EXPECT_TRUE(std::ranges::is_sorted(s[i].elements, {}, [](auto z) { return -z.real(); }));
      EXPECT_GE(s[i].elements.back().real(), 0);
      expect_values(a.names[i], s[i], lapack_singular_values(a.each[i]));
      expect_orthonormal(a.names[i], u[i], Limit::spectral);
      expect_orthonormal(a.names[i], adjoint_of(vh[i]), Limit::spectral);
      expect_small(
          a.names[i],
          u[i] * test::diagonal_matrix(u[i].columns, vh[i].rows, s[i].elements) * vh[i] - a.each[i],
          one_norm(a.each[i]), Limit::spectral);
    }
  }

  // Only where the rank is clear is the solution itself well defined.
  void check_lstsq(std::int64_t rows, std::int64_t columns) const {
    const HardMatrices a = hard(rows, columns);
    const Tensor b = right_hand_side(rows, 2);
    const auto x = matrices_of(linalg::lstsq(a.batch, b));
    for (const std::string name : {"well-conditioned", "repeated", "half rank", "ones", "zeros",
                                   "near overflow", "near underflow"}) {
      const auto i = static_cast<std::size_t>(std::ranges::find(a.names, name) - a.names.begin());
      const HostMatrix expected = lapack_least_squares(a.each.at(i), matrices_of(b)[0], 1e-3);
      const double scale = one_norm(matrices_of(b)[0]) / std::max(one_norm(a.each[i]), DBL_MIN);
      expect_small(name, x[i] - expected, name == "zeros" ? 0 : one_norm(expected) + scale);
    }
  }

  DType dtype_ = DType::f32;
  Stream stream_;
};

CLADE_LABELS(each_runtime);
TEST_P(Accuracy, OfTinyMatrices) { check(DType::f32, 3, 3, "csev"); }

TEST_P(Accuracy, OfTinyMatricesOfOtherKinds) {
  check(DType::c128, 2, 2, "te");
  check(DType::c64, 3, 2, "lQV");
  check(DType::f64, 5, 5, "c");
}

CLADE_LABELS(small);
TEST_P(Accuracy, OfMatricesSmallEnoughForOclgrind) { check(DType::f32, 10, 9, "cseq"); }

CLADE_LABELS(each_runtime);
TEST_P(Accuracy, OfAGroupForEachMatrix) { check(DType::f32, 21, 21, "csev"); }

TEST_P(Accuracy, OfAGroupForEachComplexMatrix) { check(DType::c128, 19, 13, "cltQeVx"); }

TEST_P(Accuracy, OfLargeMatrices) {
  check(DType::f32, 270, 270, "csq");
  // These are just too large for a core's cache, or for 32 KiB of local memory.
  const std::int64_t side = GetParam() == compiler::Family::cpu ? 270 : 100;
  check(DType::f32, side, side, "ev");
}

TEST_P(Accuracy, OfLargeComplexMatrices) { check(DType::c128, 150, 135, "clv"); }

TEST_P(Accuracy, OfALongTable) { check(DType::f32, 4613, 9, "qx"); }

CLADE_LABELS(exhaustive);
TEST_P(Accuracy, OfEveryTinyShape) {
  for (std::int64_t side = 1; side <= 8; ++side) {
    for (const DType dtype :
         {side % 2 == 0 ? DType::f32 : DType::f64, side % 2 == 0 ? DType::c128 : DType::c64}) {
      check(dtype, side, side);
      check(dtype, side, ((side + 2) % 8) + 1, "lsQV");
    }
  }
}

CLADE_LABELS(exhaustive);
TEST_P(Accuracy, OfMiddlingShapes) {
  for (const DType dtype : {DType::f32, DType::f64, DType::c64, DType::c128}) {
    for (const std::int64_t side : {9, 16, 17, 32, 65, 100}) check(dtype, side, side);
    check(dtype, 12, 70, "lstqVx");
    check(dtype, 70, 1, "lstQvx");
  }
}

CLADE_LABELS(exhaustive);
TEST_P(Accuracy, OfLargeShapes) {
  check(DType::f64, 321, 321);
  check(DType::c64, 257, 257);
}

CLADE_LABELS(exhaustive);
TEST_P(Accuracy, OfLargeOblongShapes) {
  check(DType::f32, 200, 530, "lstqV");
  check(DType::c128, 600, 140, "lQvx");
  check(DType::c64, 5000, 20, "qvx");
  check(DType::f32, 2100, 40, "l");
}

CLADE_LABELS(exhaustive);
TEST_P(Accuracy, OfSystemsOfAThousandRows) { check(DType::f32, 1025, 3, "cs"); }

CLADE_LABELS(exhaustive);
TEST_P(Accuracy, OfSpectraOfAThousandRows) { check(DType::f32, 1025, 1025, "e"); }

CLADE_ON_EACH_FAMILY(Accuracy);

using AccuracyInLittleMemory = Accuracy;

CLADE_LABELS(gpu_kernels);
TEST_F(AccuracyInLittleMemory, HoldsForPanelsInGlobalMemory) {
  check(DType::c64, 70, 37, "clQ", stream_with_little_memory());
}

}  // namespace
}  // namespace clade
