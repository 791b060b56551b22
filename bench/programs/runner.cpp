#include "runner.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace bench {
namespace {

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

void run_job(const Job& job, const Program& program, bool is_timed) {
  Results results;
  const auto run = [&] {
    results.clear();
    results = program.run();
    eval(results);
    clade::synchronize();
  };
  clade::default_stream().trim();
  run();
  report(job, "Clade", "peak_mb",
         static_cast<double>(clade::default_stream().usage().peak_bytes) / 1e6);
  if (is_timed) {
    const Contestant clade{"Clade", run, {}};
    report(job, clade.name, "ms", median_milliseconds(clade, program.timed_runs));
  }
  if (program.compared) results = program.compared(results);
  for (const clade::Tensor& result : results) {
    const bool is_complex = isdtype(result.dtype(), clade::DTypeKind::complex);
    report_sample(job, is_complex ? real(result) : result);
    if (is_complex) report_sample(job, imag(result));
  }
}

}  // namespace

int run_jobs(const Makers& makers, bool is_timed) {
  Job job;
  try {
    const clade::Device device = clade::default_stream().device();
    fmt::print("{}\t{} ({})\n", device.is_gpu() ? "gpu" : "cpu", device.name(),
               device.platform().name());
    while (read_job(job)) {
      if (!makers.contains(job.kind)) throw std::runtime_error("no such kind of job");
      run_job(job, makers.at(job.kind)(job), is_timed);
    }
    return 0;
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}: {}\n", job.kind, error.what());
    return 1;
  }
}

}  // namespace bench
