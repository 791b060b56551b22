// Eigen on one thread, compiled for this processor.

#include <Eigen/Core>
#include <memory>

#include "harness.hpp"

namespace bench {

std::vector<Contestant> eigen_peers(const Job& job) {
  if (job.kind != "tanh" && job.kind != "sum" && job.kind != "softmax") return {};
  const Eigen::Index width = job.sizes[1];
  const Eigen::Index count = job.sizes[0] * width;
  const auto random_array = [&](int which) {
    const std::vector<float> values = first_elements(random_float, which, count);
    return std::make_shared<Eigen::ArrayXf>(Eigen::ArrayXf::Map(values.data(), count));
  };
  const auto a = random_array(0);
  const auto out = std::make_shared<Eigen::ArrayXf>(count);
  const auto element = [=](std::int64_t i) { return (*out)[i]; };
  if (job.kind == "sum") return {{"Eigen", [=] { (*out)[0] = a->sum(); }, element, 100}};
  if (job.kind == "tanh") {
    return {{"Eigen", [=, b = random_array(1)] { *out = (*a * *b + *a).tanh(); }, element}};
  }
  const auto softmax = [=] {
    for (Eigen::Index first = 0; first < count; first += width) {
      auto row = out->segment(first, width);
      row = (a->segment(first, width) - a->segment(first, width).maxCoeff()).exp();
      row /= row.sum();
    }
  };
  return {{"Eigen", softmax, element}};
}

}  // namespace bench
