// The meanings of linalg's functions. lapack/ has the accuracy of the factorisations.

#include <fmt/format.h>

#include "against_numpy.hpp"

namespace clade::test::linalg_functions {
namespace {

using namespace linalg;

class Linalg : public AgainstNumPy {
 protected:
  // Well conditioned, though not without swapping rows.
  Tensor regular(const std::string& name, const Shape& shape, DType dtype = DType::f32) {
    const std::int64_t side = shape[-1];
    return given(name, sample(name, shape, dtype) + (roll(eye(side), 1, 0) * (2 * side + 2)));
  }

  void expect_near(const Tensor& tensor, const std::string& expression) {
    expect_in_norm(tensor, expression, 1e-5);
  }
};

TEST_F(Linalg, InversesAndDeterminants) {
  const Tensor a = regular("a", {2, 5, 3, 3});
  const Tensor b = regular("b", {3, 11, 11}, DType::c64);
  expect_near(inv(a), "np.linalg.inv(a)");
  expect_near(det(a), "np.linalg.det(a)");
  expect_near(inv(b), "np.linalg.inv(b)");
  expect_near(det(b), "np.linalg.det(b)");
  expect_near(slogdet(b).sign, "np.linalg.slogdet(b)[0]");
  expect_near(slogdet(b * 1e30).logabsdet, "np.linalg.slogdet(b * 1e30)[1]");
  expect_near(matrix_power(a, -3), "np.linalg.matrix_power(a, -3)");
  const Tensor k = sample("k", {2, 2}, DType::i32);
  expect(matrix_power(k, 5), "np.linalg.matrix_power(k, 5)");
  expect(matrix_power(k, 0), "np.linalg.matrix_power(k, 0)");
  expect_near(det(k), "np.linalg.det(k)");
}

TEST_F(Linalg, SystemsBroadcastAndTakeViews) {
  for (const auto& [name, side] : {std::pair("a", 2), std::pair("c", 12)}) {
    const std::string a = name;
    const Tensor matrices = regular(a, {3, 1, side, side});
    const Tensor right = sample(a + "b", {side, 2, 4}).permute({2, 0, 1}).flip(1);
    const std::string b = a + "b.transpose(2, 0, 1)[None, :, ::-1]";
    expect_near(solve(matrices.matrix_transpose(), right),
                fmt::format("np.linalg.solve({}.swapaxes(-1, -2), {})", a, b));
    expect_near(solve(matrices, right(0, Slice{}, 0)),
                fmt::format("np.linalg.solve({}, {}[:, :1, :, :1])[..., 0]", a, b));
    expect_near(solve_triangular(matrices / 16, right, lower, Diagonal::unit),
                fmt::format("np.linalg.solve(np.tril({} / 16, -1) + np.eye({}), {})", a, side, b));
  }
}

TEST_F(Linalg, OnlyOneTriangleIsRead) {
  for (const auto& [name, side] : {std::pair("a", 2), std::pair("b", 10)}) {
    const Tensor x = sample(name, {side, side}, DType::c64);
    const Tensor h = given(name, x + conj(x).transpose() + (eye(side) * 8 * side));
    const Tensor is_above = triu(ones({side, side}, DType::boolean), 1);
    expect_near(cholesky(where(is_above.transpose(), NAN, h), upper),
                fmt::format("np.linalg.cholesky({}).conj().T", name));
    if (side == 2)
      expect_near(eigvalsh(where(is_above, NAN, h)), fmt::format("np.linalg.eigvalsh({})", name));
  }
  const Tensor c = sample("c", {10, 10});
  expect_near(eigvalsh(c + triu(full({10, 10}, NAN), 1)), "np.linalg.eigvalsh(c)");
}

TEST_F(Linalg, RanksAndPseudoInverses) {
  const Tensor a = given("a", matmul(sample("u", {2, 4, 2}), sample("v", {2, 2, 3})));
  expect(matrix_rank(a), "np.array([2, 2])");
  expect(matrix_rank(a, Tensor::from({1e-3, 0.999})), "np.array([2, 1])");
  expect_near(pinv(a), "np.linalg.pinv(a, 1e-5)");
  expect_near(lstsq(a, sample("b", {4})), "np.linalg.pinv(a, 1e-5) @ b");
  expect_near(matrix_norm(a, keepdims, linalg::Norm::nuclear),
              "np.linalg.norm(a, 'nuc', (1, 2), True)");
  expect_near(matrix_norm(a, false, 2), "np.linalg.norm(a, 2, (1, 2))");
}

TEST_F(Linalg, ALongTableKeepsItsWeakColumnsAndDropsRepeatedOnes) {
  const Tensor x = sample("x", {60000, 9}) * where(arange(9) == 3, 1e-3, 1);
  const Tensor a = given("a", where(arange(9) == 8, x(ellipsis, Slice{0, 1}), x));
  const Tensor b = given("b", matmul(a, arange(9.0)));
  expect_in_norm(lstsq(a, b), "np.linalg.lstsq(a, b, 1e-6)[0]", 1e-3);
}

TEST_F(Linalg, NormsAndCrossProducts) {
  const Tensor a = sample("a", {2, 3, 20});
  const Tensor z = sample("z", {4, 3, 1}, DType::c64);
  expect(vector_norm(z), "np.linalg.norm(z.ravel())");
  for (const double order : {0.0, 1.0, 2.0, 3.5, -1.0, HUGE_VAL, -HUGE_VAL}) {
    expect(vector_norm(a, -1, keepdims, order),
           fmt::format("np.linalg.norm(a, float('{}'), -1, True)", order));
  }
  for (const double scale : {1e-30, 1e30}) {
    expect_near(matrix_norm(a * scale),
                fmt::format("np.linalg.norm(a * {}, 'fro', (1, 2))", scale));
    expect_near(vector_norm(a * scale, false, 3),
                fmt::format("np.linalg.norm(a.ravel() * {}, 3)", scale));
  }
  expect(matrix_norm(a, false, -1), "np.linalg.norm(a, -1, (1, 2))");
  expect(matrix_norm(a, false, INFINITY), "np.linalg.norm(a, np.inf, (1, 2))");
  expect(cross(a(0), z, -2), "np.cross(a[0], z, axis=-2)");
}

}  // namespace
}  // namespace clade::test::linalg_functions
