#pragma once

// A plate whose surroundings are kept at temperature 0.

#include <clade/clade.hpp>

#include <cmath>
#include <numbers>
#include <vector>

namespace plate {

constexpr int rows = 63;
constexpr int columns = 48;
constexpr int steps = 100;
/// The part of a difference in temperature that flows to a neighbour in one step.
constexpr float rate = 0.2f;

/// One step. It is a single kernel, since the shifted views take no memory.
inline clade::Tensor step(const clade::Tensor& u) {
  const clade::Tensor neighbours =
      u.translate({1, 0}) + u.translate({-1, 0}) + u.translate({0, 1}) + u.translate({0, -1});
  return u + rate * (neighbours - 4 * u);
}

/// A bump that keeps its shape as it cools, and so is known after any number of steps.
inline std::vector<float> exact(int after_steps) {
  const double down = std::numbers::pi / (rows + 1);
  const double across = std::numbers::pi / (columns + 1);
  const double kept = 1 + 2 * rate * (std::cos(down) + std::cos(across) - 2);
  std::vector<float> u;
  for (int row = 1; row <= rows; ++row) {
    for (int column = 1; column <= columns; ++column) {
      u.push_back(static_cast<float>(std::pow(kept, after_steps) * std::sin(row * down) *
                                     std::sin(column * across)));
    }
  }
  return u;
}

/// The plate after all steps, computed on one device.
inline clade::Tensor cooled(clade::Tensor u) {
  for (int i = 0; i < steps; ++i) u = step(u).eval();
  return u;
}

}  // namespace plate
