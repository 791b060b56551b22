// Times the whole programs on its standard input with Clade, and prints samples of their results.
// run.py starts it.
//
// usage: programs_bench [first]
//   first   runs each program once, which fills the kernel cache

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <utility>

#include "../compare/job.hpp"
#include "programs.hpp"

namespace bench {
namespace {

using Maker = std::function<Program(const Job&)>;

// Passes a job's sizes as arguments.
template <class... Sizes>
Maker maker(Program (*make)(Inputs&, Sizes...)) {
  return [=](const Job& job) {
    Inputs inputs;
    return [&]<std::size_t... I>(std::index_sequence<I...>) {
      return make(inputs, job.sizes.at(I)...);
    }(std::index_sequence_for<Sizes...>());
  };
}

Program program_for(const Job& job) {
  const std::map<std::string, Maker> makers{
      {"n_body", maker(n_body)},
      {"mandelbrot", maker(mandelbrot)},
      {"conjugate_gradients", maker(conjugate_gradients)},
      {"lattice_boltzmann", maker(lattice_boltzmann)},
      {"gray_scott", maker(gray_scott)},
      {"asian_option", maker(asian_option)},
      {"row_updates", maker(row_updates)},
      {"matmul_f64", maker(matmul_f64)},
      {"k_means", maker(k_means)},
      {"gaussian_mixture", maker(gaussian_mixture)},
      {"nearest_neighbours", maker(nearest_neighbours)},
      {"count_labels", maker(count_labels)},
      {"cross_entropy", maker(cross_entropy)},
      {"mlp", maker(mlp)},
      {"lstm", maker(lstm)},
      {"conv_relu", maker(conv_relu)},
      {"depthwise", maker(depthwise)},
      {"attention", maker(attention)},
      {"gpt2_forward", maker(gpt2_forward)},
      {"gpt2_decode", maker(gpt2_decode)},
  };
  if (!makers.contains(job.kind)) throw std::runtime_error("no such kind of job");
  return makers.at(job.kind)(job);
}

// The same elements as `samples_of` in library.py picks.
void report_sample(const Job& job, const clade::Tensor& result) {
  const Count most = 1024;
  const Count size = result.size();
  std::vector<Count> places(std::min(size, most));
  for (Count i = 0; i < std::ssize(places); ++i)
    places[i] = size <= most ? i : i * 2654435761 % size;
  const auto sample = take(result, clade::Tensor::from(places)).to_vector<double>();
  fmt::print("{}\tClade\tsample\t{}\n", job.number, fmt::join(sample, " "));
  if (size <= most) return;
  const bool is_wide = result.dtype() == clade::DType::f64;
  const clade::Tensor magnitude = mean(abs(is_wide ? result : result.astype(clade::DType::f32)));
  fmt::print("{}\tClade\tsample\t{}\n", job.number, magnitude.item<double>());
}

void run_job(const Job& job, bool is_timed) {
  const Program program = program_for(job);
  Results results;
  const auto run = [&] {
    results.clear();
    results = program.run();
    eval(results);
    clade::synchronize();
  };
  run();
  if (is_timed) {
    const Contestant clade{"Clade", run, {}};
    report(job, clade.name, "ms", median_milliseconds(clade, program.timed_runs));
  }
  for (const clade::Tensor& result : results) report_sample(job, result);
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  const bool is_timed = argc < 2 || std::string(argv[1]) != "first";
  bench::Job job;
  try {
    const clade::Device device = clade::default_stream().device();
    fmt::print("{}\t{} ({})\n", device.is_gpu() ? "gpu" : "cpu", device.name(),
               device.platform().name());
    while (bench::read_job(job)) bench::run_job(job, is_timed);
  } catch (const std::exception& error) {
    fmt::print(stderr, "programs_bench: {}: {}\n", job.kind, error.what());
    return 1;
  }
}
