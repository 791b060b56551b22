// Times the factorisations on its standard input with Clade, and prints samples of their results.
// run.py starts it, jobs.py gives the sizes, and peer.py has the same work for the peers.

#include "../programs/runner.hpp"

namespace bench {
namespace {

using clade::Tensor;
namespace linalg = clade::linalg;

Tensor transposed(const Tensor& x) { return x.matrix_transpose(); }

Tensor symmetric(const Tensor& x) { return x + transposed(x); }

Tensor definite(const Tensor& x) {
  const Count side = x.shape()[-1];
  return symmetric(x) + clade::eye(side) * (2 * side);
}

// Well conditioned, and yet every step must swap rows.
Tensor regular(const Tensor& x) {
  const auto side = x.shape()[-1];
  return x + roll(clade::eye(side), 1, 0) * (2 + 2 * std::sqrt(static_cast<double>(side)));
}

Program cholesky(Inputs& inputs, Count batch, Count side) {
  const Tensor a = definite(inputs.uniform({batch, side, side})).eval();
  return {[=] { return Results{linalg::cholesky(a)}; }};
}

Program solve(Inputs& inputs, Count batch, Count side) {
  const Tensor a = regular(inputs.uniform({batch, side, side})).eval();
  const Tensor b = inputs.uniform({batch, side, 1});
  return {[=] { return Results{linalg::solve(a, b)}; }};
}

// The signs of vectors are arbitrary, so the product of the factors is what is compared.
Program qr(Inputs& inputs, Count batch, Count side) {
  const Tensor a = inputs.uniform({batch, side, side});
  return {.run =
              [=] {
                const auto [q, r] = linalg::qr(a);
                return Results{q, r};
              },
          .compared =
              [](const Results& f) {
                return Results{matmul(f[0], triu(f[1])), matmul(transposed(f[0]), f[0])};
              }};
}

Program eigh(Inputs& inputs, Count batch, Count side) {
  const Tensor a = symmetric(inputs.uniform({batch, side, side})).eval();
  return {.run =
              [=] {
                const auto [values, vectors] = linalg::eigh(a);
                return Results{values, vectors};
              },
          .compared =
              [](const Results& f) {
                return Results{f[0], matmul(f[1] * f[0].expand_dims(-2), transposed(f[1]))};
              }};
}

Program svd(Inputs& inputs, Count batch, Count side) {
  const Tensor a = inputs.uniform({batch, side, side});
  return {.run =
              [=] {
                const auto [u, s, vh] = linalg::svd(a);
                return Results{u, s, vh};
              },
          .compared =
              [](const Results& f) {
                return Results{f[1], matmul(f[0] * f[1].expand_dims(-2), f[2])};
              }};
}

Program lstsq(Inputs& inputs, Count rows, Count columns) {
  const Tensor a = inputs.uniform({rows, columns});
  const Tensor b = inputs.uniform({rows, 1});
  return {[=] { return Results{linalg::lstsq(a, b)}; }};
}

}  // namespace
}  // namespace bench

int main() {
  using namespace bench;
  return run_jobs({{"cholesky", maker(cholesky)},
                   {"solve", maker(solve)},
                   {"qr", maker(qr)},
                   {"eigh", maker(eigh)},
                   {"svd", maker(svd)},
                   {"lstsq", maker(lstsq)}},
                  true);
}
