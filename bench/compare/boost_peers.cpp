#include <boost/compute/algorithm/inclusive_scan.hpp>
#include <boost/compute/algorithm/reduce.hpp>
#include <boost/compute/algorithm/sort.hpp>
#include <boost/compute/algorithm/transform.hpp>
#include <boost/compute/container/vector.hpp>
#include <boost/compute/function.hpp>
#include <memory>

#include "harness.hpp"

namespace bench {
namespace {

namespace compute = boost::compute;

template <class T>
struct Vectors {
  Vectors(T (*element)(int, std::int64_t), std::int64_t count)
      : a(first_elements(element, 0, count), queue),
        b(first_elements(element, 1, count), queue),
        out(count, queue.get_context()) {}

  compute::command_queue queue{clade::default_stream().queue().native()};
  compute::vector<T> a;
  compute::vector<T> b;
  compute::vector<T> out;
};

template <class T, class Work>
std::vector<Contestant> on_vectors(T (*element)(int, std::int64_t), std::int64_t count,
                                   const Work& work, double leniency = 1) {
  const auto data = std::make_shared<Vectors<T>>(element, count);
  const auto run = [=] {
    work(*data);
    data->queue.finish();
  };
  const auto read = [=](std::int64_t i) {
    return static_cast<double>((data->out.begin() + i).read(data->queue));
  };
  return {{"Boost.Compute", run, read, leniency}};
}

}  // namespace

std::vector<Contestant> boost_compute_peers(const Job& job) {
  if (job.kind == "tanh") {
    const auto formula = compute::make_function_from_source<float(float, float)>(
        "formula", "float formula(float a, float b) { return tanh(a * b + a); }");
    return on_vectors(random_float, job.sizes[0] * job.sizes[1], [=](auto& v) {
      compute::transform(v.a.begin(), v.a.end(), v.b.begin(), v.out.begin(), formula, v.queue);
    });
  }
  if (job.kind == "sum") {
    return on_vectors(
        random_float, job.sizes[0] * job.sizes[1],
        [](auto& v) { compute::reduce(v.a.begin(), v.a.end(), v.out.begin(), v.queue); }, 100);
  }
  if (job.kind == "scan") {
    return on_vectors(random_word, job.sizes[0], [](auto& v) {
      compute::inclusive_scan(v.a.begin(), v.a.end(), v.out.begin(), v.queue);
    });
  }
  if (job.kind != "sort") return {};
  return on_vectors(random_word, job.sizes[0], [](auto& v) {
    compute::copy(v.a.begin(), v.a.end(), v.out.begin(), v.queue);
    compute::sort(v.out.begin(), v.out.end(), v.queue);
  });
}

}  // namespace bench
