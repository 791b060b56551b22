#pragma once

#include <clade/autodiff.hpp>

#include <functional>
#include <random>
#include <string>
#include <vector>

#include "../host_backend.hpp"

namespace clade::test {

using Arguments = std::vector<Tensor>;
using Differentiable = std::function<Tensor(const Arguments&)>;

/// Holds derivatives against central differences in doubles, along a random direction.
class Differences {
 public:
  /// How much is checked. Each builds more kernels than the one before.
  enum class Depth : std::uint8_t { reverse, both_modes, second_order };

  explicit Differences(Backend& backend, unsigned seed = 1) : backend_(backend), engine_(seed) {}

  /// Numbers from `low` to `high`, in each part.
  HostTensor sample(const Index& shape, DType dtype = DType::f64, double low = -1, double high = 1);

  void expect(const std::string& name, const Differentiable& function,
              const std::vector<HostTensor>& point, Depth depth = Depth::second_order);

 private:
  Backend& backend_;
  std::mt19937 engine_;
};

/// All elements of some tensors in one vector.
Tensor in_a_line(const Arguments& tensors);

}  // namespace clade::test

/// A function of the tensors `a`, `b` and `c`, with its text as its name.
#define CLADE_FORMULA(...)                                      \
  #__VA_ARGS__, [&](const Arguments& given) -> Tensor {         \
    [[maybe_unused]] const Tensor& a = given.front();           \
    [[maybe_unused]] const Tensor& b = given[1 % given.size()]; \
    [[maybe_unused]] const Tensor& c = given.back();            \
    return __VA_ARGS__;                                         \
  }
