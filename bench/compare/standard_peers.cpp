#include <memory>
#include <numeric>

#include "harness.hpp"

namespace bench {

std::vector<Contestant> standard_library_peers(const Job& job) {
  if (job.kind != "scan" && job.kind != "sort") return {};
  using Words = std::vector<std::uint32_t>;
  const auto in = std::make_shared<Words>(first_elements(random_word, 0, job.sizes[0]));
  const auto out = std::make_shared<Words>(in->size());
  const auto element = [=](std::int64_t i) { return static_cast<double>(out->at(i)); };
  if (job.kind == "scan") {
    return {{"std::partial_sum", [=] { std::partial_sum(in->begin(), in->end(), out->begin()); },
             element}};
  }
  return {{"std::sort", [=] { std::ranges::sort(*out = *in); }, element}};
}

}  // namespace bench
