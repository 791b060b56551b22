// Times VkFFT on the complex transforms on its standard input, on Clade's default device.

#include <vkFFT.h>

#include <clade/queue.hpp>

#include "../compare/job.hpp"

namespace bench {
namespace {

void require_success(VkFFTResult result) {
  if (result != VKFFT_SUCCESS) throw std::runtime_error("error " + std::to_string(result));
}

// As in programs/runner.cpp.
void report_samples(const Job& job, const std::vector<float>& parts) {
  const std::size_t size = parts.size() / 2;
  for (std::size_t part = 0; part < 2; ++part) {
    std::printf("%s\tVkFFT\tsample\t", job.number.c_str());
    for (std::size_t i = 0; i < 1024; ++i)
      std::printf("%.9g ", static_cast<double>(parts[(2 * (i * 2654435761 % size)) + part]));
    double magnitudes = 0;
    for (std::size_t i = 0; i < size; ++i)
      magnitudes += static_cast<double>(std::abs(parts[(2 * i) + part]));
    std::printf("\n%s\tVkFFT\tsample\t%.9g\n", job.number.c_str(),
                magnitudes / static_cast<double>(size));
  }
}

void run_job(const Job& job, const clade::Queue& queue) {
  VkFFTConfiguration settings{};
  std::int64_t count = 2;
  for (const std::int64_t size : job.sizes) count *= size;
  settings.FFTdim = job.kind == "fftn" ? job.sizes.size() : 1;
  settings.numberBatches = job.kind == "fftn" ? 1 : job.sizes[0];
  std::copy_n(job.sizes.rbegin(), settings.FFTdim, settings.size);
  const clade::Buffer<float> input(queue.context(), first_elements(random_float, 0, count));
  const clade::Buffer<float> output(queue.context(), input.size());
  cl_device_id device = queue.device().native();
  cl_context context = queue.context().native();
  cl_command_queue commands = queue.native();
  cl_mem from = input.native();
  cl_mem to = output.native();
  std::uint64_t bytes = input.size() * sizeof(float);
  settings.device = &device;
  settings.context = &context;
  settings.isInputFormatted = settings.makeForwardPlanOnly = 1;
  settings.inputBuffer = &from;
  settings.buffer = &to;
  settings.inputBufferSize = settings.bufferSize = &bytes;
  VkFFTApplication plan{};
  require_success(initializeVkFFT(&plan, settings));
  VkFFTLaunchParams launch{};
  launch.commandQueue = &commands;
  const Contestant vkfft{"VkFFT",
                         [&] {
                           require_success(VkFFTAppend(&plan, -1, &launch));
                           queue.finish();
                         },
                         {}};
  vkfft.run();
  const double milliseconds = median_milliseconds(vkfft);
  report_samples(job, queue.read(output));
  report(job, vkfft.name, "ms", milliseconds);
  deleteVkFFT(&plan);
}

}  // namespace
}  // namespace bench

int main() try {
  const clade::Queue queue{clade::Context(clade::default_device())};
  for (bench::Job job; bench::read_job(job);) bench::run_job(job, queue);
} catch (const std::exception& error) {
  std::cerr << "vkfft_peer: " << error.what() << '\n';
  return 1;
}
