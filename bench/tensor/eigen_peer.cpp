// Eigen on one thread, compiled for this processor.

#include <Eigen/Core>
#include <memory>

#include "harness.hpp"

namespace bench {

Peer eigen_peer(const Inputs& inputs) {
  using Array = Eigen::Map<Eigen::ArrayXf>;
  const Eigen::Index count = std::ssize(inputs.a);
  const Eigen::Map<const Eigen::ArrayXf> a(inputs.a.data(), count);
  const Eigen::Map<const Eigen::ArrayXf> b(inputs.b.data(), count);
  const auto out = std::make_shared<std::vector<float>>(count);
  const auto whole = [=] { return *out; };
  const auto softmax = [=] {
    constexpr Eigen::Index width = 1024;
    for (Eigen::Index first = 0; first < count; first += width) {
      Array row(out->data() + first, width);
      row = (a.segment(first, width) - a.segment(first, width).maxCoeff()).exp();
      row /= row.sum();
    }
  };
  return [=](const std::string& workload) -> std::vector<Contestant> {
    if (workload == "tanh(a*b+a)")
      return {{"Eigen", [=] { Array(out->data(), count) = (a * b + a).tanh(); }, whole}};
    if (workload == "softmax 1024") return {{"Eigen", softmax, whole}};
    if (workload == "sum") {
      return {{"Eigen", [=] { out->front() = a.sum(); }, [=] { return std::vector{out->front()}; },
               100}};
    }
    return {};
  };
}

}  // namespace bench
