// Jobs that are bound by the host: tiny formulas, and transfers. The size is a count of floats.

#include <memory>

#include "harness.hpp"

namespace bench {
namespace {

using clade::Tensor;

Task small_formula_task(std::int64_t count) {
  const Tensor a = random_tensor(0, {count});
  const Tensor b = random_tensor(1, {count});
  const Tensor c = random_tensor(2, {count});
  const auto calls = [=] {
    for (int call = 1; call < small_formula_calls; ++call) (a * b + c).eval();
    return a * b + c;
  };
  const auto element = [](std::int64_t i) {
    return (double{random_float(0, i)} * random_float(1, i)) + random_float(2, i);
  };
  return {evaluating(calls), {count, element}};
}

}  // namespace

std::optional<Task> host_task(const Job& job) {
  const std::int64_t count = job.sizes[0];
  if (job.kind == "small_formula") return small_formula_task(count);
  const Answer unchanged{count, [](std::int64_t i) { return random_float(0, i); }, 0, 0};
  const auto host = std::make_shared<std::vector<float>>();
  if (job.kind == "upload") {
    *host = first_elements(random_float, 0, count);
    return Task{evaluating([=] { return Tensor::from(*host); }), unchanged};
  }
  if (job.kind != "download") return {};
  host->resize(count);
  return Task{{"Clade", [=, x = random_tensor(0, {count})] { x.read_into(*host); },
               [=](std::int64_t i) { return host->at(i); }},
              unchanged};
}

}  // namespace bench
