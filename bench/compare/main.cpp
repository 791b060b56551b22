// Times the jobs on its standard input, with Clade and with the peers that are written in C++.
// run.py starts it.
//
// usage: compare_bench all|main|first
//   main    leaves out the OpenCL libraries, which take long
//   first   times only Clade's first result

#include <fmt/format.h>

#include <ctime>
#include <memory>
#include <thread>

#include "harness.hpp"

namespace bench {

clade::Tensor random_tensor(int which, const clade::Shape& shape) {
  // Making the numbers takes longer than most jobs, so they are kept.
  static std::array<clade::Tensor, 3> made;
  const std::int64_t count = shape.element_count();
  clade::Tensor& all = made.at(which);
  if (!all.has_value() || all.size() < count) {
    all = clade::Tensor::from(first_elements(random_float, which, count));
  }
  return all.slice(0, 0, count).eval().reshape(shape).eval();
}

clade::Tensor random_complex(int which, const clade::Shape& shape) {
  return make_complex(random_tensor(which, shape), random_tensor(which + 1, shape)).eval();
}

Contestant evaluating(const std::function<clade::Tensor()>& formula, bool reads_back) {
  if (reads_back) {
    const auto values = std::make_shared<std::unique_ptr<float[]>>();
    const auto run = [=] {
      *values = nullptr;
      const clade::Tensor result = formula();
      *values = std::make_unique_for_overwrite<float[]>(result.size());
      result.read_into(std::span(values->get(), result.size()));
    };
    return {"Clade", run, [=](std::int64_t i) { return (*values)[i]; }};
  }
  return inspecting(formula, [](const clade::Tensor& result, std::int64_t i) {
    return result.reshape({-1}).slice(0, i, i + 1).item<double>();
  });
}

Contestant inspecting(const std::function<clade::Tensor()>& formula,
                      double (*element)(const clade::Tensor&, std::int64_t)) {
  const auto result = std::make_shared<clade::Tensor>();
  return {"Clade",
          [=] {
            result->reset();
            *result = formula().eval();
            clade::synchronize();
          },
          [=](std::int64_t i) { return element(*result, i); }};
}

Task complex_task(const std::function<clade::Tensor()>& formula, std::int64_t size,
                  const std::function<std::complex<double>(std::int64_t)>& element, double error) {
  // Real and imaginary parts alternate.
  const auto found = [](const clade::Tensor& result, std::int64_t i) {
    const auto z = result.reshape({-1})(i / 2).item<std::complex<double>>();
    return i % 2 == 0 ? z.real() : z.imag();
  };
  const auto expected = [=](std::int64_t i) {
    const std::complex<double> z = element(i / 2);
    return i % 2 == 0 ? z.real() : z.imag();
  };
  return {inspecting(formula, found), {2 * size, expected, 0, error}};
}

namespace {

Task task_for(const Job& job) {
  for (const auto find : {numpy_memory_task, numpy_compute_task, formula_task,
                          library_operation_task, indexing_task, host_task}) {
    if (std::optional<Task> task = find(job)) return *task;
  }
  throw std::runtime_error("no such kind of job");
}

using Peers = std::vector<Contestant> (*)(const Job&);

std::vector<Peers> peers_for(const clade::Device& device, [[maybe_unused]] bool wants_all) {
  std::vector<Peers> peers{opencl_peers, unchecked_peers};
  if (device.is_cpu()) peers.push_back(standard_library_peers);
#ifdef CLADE_BENCH_EIGEN
  if (device.is_cpu()) peers.push_back(eigen_peers);
#endif
#ifdef CLADE_BENCH_OPENBLAS
  if (device.is_cpu()) peers.push_back(openblas_peers);
#endif
#ifdef CLADE_BENCH_BOOST
  if (wants_all) peers.push_back(boost_compute_peers);
#endif
#ifdef CLADE_BENCH_CLBLAST
  if (wants_all) peers.push_back(clblast_peers);
#endif
  return peers;
}

// OpenBLAS's threads spin for a tenth of a second after a call. On a CPU device that would take a
// core from whoever is timed next.
void let_threads_rest() {
  if (!clade::default_stream().device().is_cpu()) return;
  for (int look = 0; look < 100; ++look) {
    const std::clock_t before = std::clock();
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    if (std::clock() - before < CLOCKS_PER_SEC / 500) return;
  }
  fmt::print(stderr, "compare_bench: a thread stays busy, so the next time may be too long\n");
}

void run_job(const Job& job, const std::string& mode) {
  const clade::Stream& stream = clade::default_stream();
  const Task task = task_for(job);
  clade::synchronize();
  stream.trim();
  const std::size_t inputs = stream.usage().live_bytes;
  let_threads_rest();
  const double first = milliseconds_of(task.clade.run);
  const std::size_t peak = stream.usage().peak_bytes - inputs;
  const Check check(task.answer);
  if (mode == "first") {
    check.error_of(task.clade);
    return report(job, task.clade.name, "first_ms", first);
  }
  report(job, task.clade.name, "peak_bytes", static_cast<double>(peak));
  compete(job, task.clade, check);
  for (const Peers peers : peers_for(stream.device(), mode == "all")) {
    for (const Contestant& contestant : peers(job)) {
      let_threads_rest();
      compete(job, contestant, check);
    }
  }
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  bench::Job job;
  try {
    const clade::Device device = clade::default_stream().device();
    fmt::print("{}\t{} ({})\n", device.is_gpu() ? "gpu" : "cpu", device.name(),
               device.platform().name());
    while (bench::read_job(job)) bench::run_job(job, argc > 1 ? argv[1] : "all");
  } catch (const std::exception& error) {
    fmt::print(stderr, "compare_bench: {}: {}\n", job.kind, error.what());
    return 1;
  }
}
