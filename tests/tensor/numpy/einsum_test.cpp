#include "against_numpy.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <complex>

#include "support/errors.hpp"
#include "support/features.hpp"
#include "tensor/contraction_order.hpp"
#include "tensor/streams.hpp"

namespace clade::test {
namespace {

using Contractions = AgainstNumPy;

TEST_F(Contractions, OfOneOperand) {
  const Tensor x = sample("x", {3, 5, 3}, DType::i32);
  for (const std::string subscripts : {"iji", "iji->ij", "cBa", "i...i", "...j->j...", "ijk->"}) {
    expect(einsum(subscripts, x), "np.einsum('" + subscripts + "', x)");
  }
}

TEST_F(Contractions, OfSeveral) {
  const Tensor a = sample("a", {2, 6, 7});
  const Tensor b = sample("b", {1, 7, 5});
  const Tensor c = sample("c", {5, 5, 6});
  expect(einsum("...ij,...jk", a, b), "a @ b", 64);
  expect(einsum("bij, bjk, kki -> b", a, b, c), "np.einsum('bij,bjk,kki->b', a, b, c)", 512);
  expect(einsum("bij,bij->ib", a, a), "(a * a).sum(2).T");
  expect(einsum("i,,j->ji", a(0, 0), a(1, 1, 1), c(0, 0)),
         "np.outer(c[0, 0], a[0, 0]) * a[1, 1, 1]");
  expect(einsum("ij,jk", a(0, Slice{}, Slice{0, 0}), b(0, Slice{0, 0})), "np.zeros((6, 5))");
  expect(einsum("ij,kj", a(0) > 1.5, a(1) > 1), "(a[0] > 1.5) @ (a[1] > 1).T");
  expect(tensordot(a, b(0), 1), "np.tensordot(a, b[0], 1)", 64);
  expect(tensordot(c, a, {-1}, {1}), "np.tensordot(c, a, (-1, 1))", 64);
  expect(outer(a(0), c(0, 0)), "np.outer(a[0], c[0, 0])");
  expect(kron(a(0), b), "np.kron(a[0], b)");
  const Tensor z = sample("z", {4, 3}, DType::c64);
  expect(vecdot(z, z(Slice{}, Slice{{}, 1}), 0), "(z.conj() * z[:, :1]).sum(0)", 32);
}

TEST_F(Contractions, OfMoreThanTheSearchTakes) {
  const Tensor m = sample("m", {2, 2}, DType::i64);
  expect(einsum("ab,kl,bc,cd,jk,de,ef,fg,gh,hi,ij,lm", std::vector(12, m)),
         "np.linalg.matrix_power(m, 12)");
}

TEST(ContractionOrder, TakesTheFewestMultiplications) {
  using testing::Pair;
  // The textbook chain of six matrices: (A (B C)) ((D E) F).
  const std::map<int, std::int64_t> extents{{0, 30}, {1, 35}, {2, 15}, {3, 5},
                                            {4, 10}, {5, 20}, {6, 25}};
  EXPECT_THAT(
      detail::contraction_order({{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 5}, {5, 6}}, {0, 6}, extents),
      testing::ElementsAre(Pair(1, 2), Pair(0, 6), Pair(3, 4), Pair(8, 5), Pair(7, 9)));
}

TEST(Einsum, OfHalvesOverflowsOnlyIfItsResultDoes) {
  const Tensor large = full({2, 8}, 256, DType::f16);
  const Tensor square = full({8, 8}, 256, DType::f16);
  const Tensor small = full({8, 64}, 0x1p-12, DType::f16);
  const Tensor product = einsum("ij,jk,kl->il", large, square, small);
  EXPECT_EQ(product.dtype(), DType::f16);
  EXPECT_THAT(product.to_vector<float>(), testing::Each(1024));
}

TEST(Einsum, NamesItsMistakes) {
  const Tensor a = zeros({2, 3});
  EXPECT_THAT([&] { return einsum("ij,jk", a); }, throws<ArgumentError>("ij,jk", "2 operands"));
  EXPECT_THAT([&] { return einsum("ij,jk", a, a); },
              throws<ShapeError>("\"jk\"", "[2,3]", "extent of 3"));
  EXPECT_THAT([&] { return einsum("ii", a); }, throws<ShapeError>("\"ii\"", "extent of 2"));
  EXPECT_THAT([&] { return einsum("ijk...", a); }, throws<ShapeError>("does not fit", "[2,3]"));
  EXPECT_THAT([&] { return einsum("i.j", a); }, throws<ArgumentError>("only letters"));
  EXPECT_THAT([&] { return einsum("ij->k", a); }, throws<ArgumentError>("'k'"));
  EXPECT_THAT([&] { return einsum("ij->ii", a); }, throws<ArgumentError>("'i'", "once"));
  EXPECT_THAT([&] { return einsum("i...->i", a); }, throws<ArgumentError>("ellipsis"));
  EXPECT_THAT([&] { return tensordot(a, a, 1); }, throws<ShapeError>("tensordot", "[2,3]"));
  EXPECT_THAT([&] { return vecdot(a, zeros({1})); }, throws<ShapeError>("vecdot", "[1]"));
}

}  // namespace
}  // namespace clade::test
