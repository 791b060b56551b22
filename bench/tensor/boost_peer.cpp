#include <boost/compute/algorithm/reduce.hpp>
#include <boost/compute/algorithm/transform.hpp>
#include <boost/compute/container/vector.hpp>
#include <boost/compute/function.hpp>
#include <memory>

#include "harness.hpp"

namespace bench {
namespace {

namespace compute = boost::compute;

struct BoostData {
  explicit BoostData(const Inputs& inputs)
      : a(inputs.a.begin(), inputs.a.end(), queue),
        b(inputs.b.begin(), inputs.b.end(), queue),
        out(a.size(), context) {}

  compute::device device{clade::default_stream().device().native()};
  compute::context context{device};
  compute::command_queue queue{context, device};
  compute::vector<float> a;
  compute::vector<float> b;
  compute::vector<float> out;

  std::vector<float> read(std::size_t count) {
    std::vector<float> values(count);
    compute::copy_n(out.begin(), count, values.begin(), queue);
    return values;
  }
};

}  // namespace

Peer boost_compute_peer(const Inputs& inputs) {
  const auto data = std::make_shared<BoostData>(inputs);
  const auto formula = compute::make_function_from_source<float(float, float)>(
      "formula", "float formula(float a, float b) { return tanh(a * b + a); }");
  return [=](const std::string& workload) -> std::vector<Contestant> {
    if (workload == "tanh(a*b+a)") {
      const auto run = [=] {
        compute::transform(data->a.begin(), data->a.end(), data->b.begin(), data->out.begin(),
                           formula, data->queue);
        data->queue.finish();
      };
      return {{"Boost.Compute", run, [=] { return data->read(data->out.size()); }}};
    }
    if (workload == "sum") {
      const auto run = [=] {
        compute::reduce(data->a.begin(), data->a.end(), data->out.begin(), data->queue);
        data->queue.finish();
      };
      return {{"Boost.Compute", run, [=] { return data->read(1); }, 100}};
    }
    return {};
  };
}

}  // namespace bench
