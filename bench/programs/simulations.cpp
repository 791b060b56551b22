// Simulations and numerical methods.

#include <array>
#include <cmath>

#include "programs.hpp"

namespace bench {

using namespace clade;

namespace {

// The 5-point stencil on a periodic grid.
Tensor laplacian(const Tensor& u) {
  return roll(u, 1, 0) + roll(u, -1, 0) + roll(u, 1, 1) + roll(u, -1, 1) - 4 * u;
}

}  // namespace

Program n_body(Inputs& inputs, Count bodies) {
  const Tensor positions = inputs.uniform({bodies, 3});
  const Tensor masses = inputs.uniform({bodies}, 0.5, 1.5);
  return {[=]() -> Results {
    const double softening = 0.01;
    const Tensor offsets = positions(new_axis) - positions(Slice{}, new_axis);
    const Tensor squares = sum(offsets * offsets, -1) + softening;
    const Tensor pulls = masses / (squares * sqrt(squares));
    return {sum(offsets * pulls(ellipsis, new_axis), 1)};
  }};
}

Program mandelbrot(Inputs& /*inputs*/, Count side, Count steps) {
  const Tensor cx = (arange(side) * 3 / side - 2).eval();
  const Tensor cy = (cx + 0.5).reshape({side, 1}).eval();
  return {[=]() -> Results {
    Tensor x = zeros({side, side});
    Tensor y = zeros({side, side});
    Tensor counts = zeros({side, side});
    for (Count step = 0; step < steps; ++step) {
      const Tensor is_inside = x * x + y * y <= 4;
      const Tensor next_x = where(is_inside, x * x - y * y + cx, x);
      y = where(is_inside, 2 * x * y + cy, y);
      x = next_x;
      counts = where(is_inside, counts + 1, counts);
    }
    return {counts};
  }};
}

// Solves the screened Poisson equation 0.01 x - laplacian(x) = b.
Program conjugate_gradients(Inputs& inputs, Count side, Count steps) {
  const Tensor b = inputs.uniform({side, side});
  return {[=]() -> Results {
    Tensor x = zeros_like(b);
    Tensor r = b;
    Tensor p = b;
    Tensor rr = sum(r * r);
    for (Count step = 0; step < steps; ++step) {
      const Tensor ap = 0.01 * p - laplacian(p);
      const Tensor alpha = rr / sum(p * ap);
      x += alpha * p;
      r -= alpha * ap;
      const Tensor next_rr = sum(r * r);
      p = r + next_rr / rr * p;
      rr = next_rr;
      eval(x, r, p, rr);
    }
    return {x};
  }};
}

// D2Q9 with BGK collisions, on a periodic grid.
Program lattice_boltzmann(Inputs& inputs, Count side, Count steps) {
  static constexpr std::array dx{0, 1, 0, -1, 0, 1, -1, -1, 1};
  static constexpr std::array dy{0, 0, 1, 0, -1, 1, 1, -1, -1};
  const Tensor cx = Tensor::from(dx, {9, 1, 1}).astype(DType::f32).eval();
  const Tensor cy = Tensor::from(dy, {9, 1, 1}).astype(DType::f32).eval();
  const Tensor weights = (Tensor::from({16, 4, 4, 4, 4, 1, 1, 1, 1}, {9, 1, 1}) / 36).eval();
  const Tensor start = (weights * inputs.uniform({9, side, side}, 0.8, 1.2)).eval();
  return {[=]() -> Results {
    const double relaxation = 1.5;
    Tensor f = start;
    for (Count step = 0; step < steps; ++step) {
      const Tensor density = sum(f, 0);
      const Tensor ux = sum(f * cx, 0) / density;
      const Tensor uy = sum(f * cy, 0) / density;
      const Tensor cu = 3 * (cx * ux + cy * uy);
      const Tensor equilibrium =
          weights * density * (1 + cu + 0.5 * cu * cu - 1.5 * (ux * ux + uy * uy));
      f += relaxation * (equilibrium - f);
      std::vector<Tensor> streamed(9);
      for (int i = 0; i < 9; ++i) streamed[i] = roll(f(i), {dy[i], dx[i]}, {0, 1});
      f = join(streamed, 0).eval();
    }
    return {f};
  }};
}

Program gray_scott(Inputs& inputs, Count side, Count steps) {
  const Tensor first_u = inputs.uniform({side, side}, 0.25, 0.75);
  const Tensor first_v = inputs.uniform({side, side}, 0, 0.5);
  return {[=]() -> Results {
    const double feed = 0.035;
    const double kill = 0.06;
    Tensor u = first_u;
    Tensor v = first_v;
    for (Count step = 0; step < steps; ++step) {
      const Tensor reaction = u * v * v;
      u += 0.16 * laplacian(u) - reaction + feed * (1 - u);
      v += 0.08 * laplacian(v) + reaction - (feed + kill) * v;
      eval(u, v);
    }
    return {u, v};
  }};
}

// The price of a call on a year's average. The shocks are inputs, so that the peers have the same.
Program asian_option(Inputs& inputs, Count paths, Count days) {
  const Tensor shocks = inputs.uniform({paths, days}, -std::sqrt(3), std::sqrt(3));
  return {[=]() -> Results {
    const double rate = 0.05;
    const double volatility = 0.2;
    const double dt = 1 / static_cast<double>(days);
    const double drift = (rate - volatility * volatility / 2) * dt;
    const Tensor prices = 100 * exp(cumsum(drift + volatility * std::sqrt(dt) * shocks, 1));
    return {std::exp(-rate) * mean(maximum(mean(prices, 1) - 100, 0))};
  }};
}

// The input stays alive, so the first update has to copy it.
Program row_updates(Inputs& inputs, Count side, Count steps) {
  const Tensor start = inputs.uniform({side, side});
  return {[=]() -> Results {
    Tensor a = start;
    for (Count i = 1; i <= steps; ++i) {
      a = a.at(i).set(a(i) + 0.5 * a(i - 1));
      eval(a);
    }
    return {a};
  }};
}

Program matmul_f64(Inputs& inputs, Count side) {
  const Tensor a = inputs.uniform({side, side}, -1, 1, DType::f64);
  const Tensor b = inputs.uniform({side, side}, -1, 1, DType::f64);
  return {[=]() -> Results { return {matmul(a, b)}; }};
}

}  // namespace bench
