// Scan and sort of random u32, beside Boost.Compute and the standard library.
// Usage: sorting_bench [COUNT...]

#include <clade/device/selection.hpp>
#include <clade/tensor.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <numeric>
#include <random>
#include <string>
#include <vector>

#if __has_include(<boost/compute/core.hpp>)
#include <boost/compute/algorithm/inclusive_scan.hpp>
#include <boost/compute/algorithm/sort.hpp>
#include <boost/compute/container/vector.hpp>
#define CLADE_BENCH_BOOST
#endif

#include "timing.hpp"

namespace {

using Words = std::vector<std::uint32_t>;

struct Contestant {
  std::string name;
  std::function<void()> run;
  std::function<Words()> result;
  /// Not timed. It restores the input of a sort that works in place.
  std::function<void()> prepare = [] {};
};

// The first is the standard library, whose result the others must have. Slow ones run fewer times.
bool compare(std::string_view work, std::size_t count, const std::vector<Contestant>& contestants) {
  bool all_right = true;
  for (const Contestant& each : contestants) {
    std::vector<double> times;
    for (double spent = 0; times.size() < 21 && spent < 3; spent += times.back()) {
      each.prepare();
      times.push_back(bench::seconds_of(each.run));
    }
    const bool is_right = each.result() == contestants.front().result();
    all_right = all_right && is_right;
    if (times.size() > 1) times.erase(times.begin());
    fmt::print("{:<5} {:>10} {:<14} {:>10.3f} ms{}\n", work, count, each.name,
               1e3 * bench::median(times), is_right ? "" : "  WRONG");
  }
  return all_right;
}

#ifdef CLADE_BENCH_BOOST
void add_boost(const Words& input, std::vector<Contestant>& scans, std::vector<Contestant>& sorts) {
  namespace compute = boost::compute;
  const compute::device device(clade::default_stream().device().native());
  const auto queue = std::make_shared<compute::command_queue>(compute::context(device), device);
  const auto from =
      std::make_shared<compute::vector<std::uint32_t>>(input.begin(), input.end(), *queue);
  const auto to = std::make_shared<compute::vector<std::uint32_t>>(*from, *queue);
  const auto result = [=] {
    Words words(to->size());
    compute::copy(to->begin(), to->end(), words.begin(), *queue);
    return words;
  };
  const auto scan = [=] {
    compute::inclusive_scan(from->begin(), from->end(), to->begin(), *queue);
    queue->finish();
  };
  const auto sort = [=] {
    compute::sort(to->begin(), to->end(), *queue);
    queue->finish();
  };
  const auto restore = [=] {
    compute::copy(from->begin(), from->end(), to->begin(), *queue);
    queue->finish();
  };
  scans.push_back({"Boost.Compute", scan, result});
  sorts.push_back({"Boost.Compute", sort, result, restore});
}
#endif

bool run_at(std::size_t count) {
  Words input(count);
  std::ranges::generate(input, std::mt19937());
  Words on_host(count);
  const auto host_result = [&] { return on_host; };
  const clade::Tensor x = clade::Tensor::from(input, {count});
  clade::Tensor y;
  const auto clade_contestant = [&](const std::function<clade::Tensor()>& formula) {
    const auto run = [&y, formula] {
      y = formula().eval();
      clade::synchronize();
    };
    return Contestant{"Clade", run, [&] { return y.to_vector<std::uint32_t>(); },
                      [&] { y.reset(); }};
  };

  std::vector<Contestant> scans{
      {"std", [&] { std::partial_sum(input.begin(), input.end(), on_host.begin()); }, host_result},
      clade_contestant([&] { return cumsum(x); })};
  std::vector<Contestant> sorts{{"std", [&] { std::sort(on_host.begin(), on_host.end()); },
                                 host_result, [&] { on_host = input; }},
                                clade_contestant([&] { return sort(x); })};
#ifdef CLADE_BENCH_BOOST
  add_boost(input, scans, sorts);
#endif
  const bool scans_agree = compare("scan", count, scans);
  return compare("sort", count, sorts) && scans_agree;
}

}  // namespace

int main(int argc, char** argv) {
  const clade::Device device = clade::default_device();
  fmt::print("{}\n", device.name());
  std::vector<std::size_t> counts;
  for (int i = 1; i < argc; ++i) counts.push_back(std::stoull(argv[i]));
  if (counts.empty()) counts.push_back(device.is_gpu() ? 1U << 26U : 1U << 24U);
  return std::ranges::count_if(counts, run_at) == std::ssize(counts) ? 0 : 1;
}
