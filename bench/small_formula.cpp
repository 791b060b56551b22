// What building and evaluating a formula costs the host, beside launching the same kernel by hand.

#include <clade/clade.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace {

using namespace clade;

template <class Call>
double median_microseconds(Call call) {
  constexpr int calls = 10'000;
  std::array<double, 7> times{};
  for (double& time : times) {
    const auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < calls; ++i) call();
    synchronize();
    time = std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start)
               .count() /
           calls;
  }
  std::ranges::sort(times);
  return times[times.size() / 2];
}

}  // namespace

int main() {
  const Queue& queue = default_stream().queue();
  const std::vector<float> values(16, 3);
  const Tensor a = Tensor::from(values);
  const Tensor b = Tensor::from(values);
  const Tensor c = Tensor::from(values);
  Tensor result;
  const double formula = median_microseconds([&] { result = (a * b + c).eval(); });

  const Program program = Program::from_source(queue.context(), R"(
    kernel void madd(global const float* a, global const float* b, global const float* c, global float* out) {
      const size_t i = get_global_id(0);
      out[i] = a[i] * b[i] + c[i];
    })");
  program.build();
  const Kernel kernel = program.kernel("madd");
  const Buffer<float> in(queue.context(), values);
  const Buffer<float> out(queue.context(), values.size());
  const double launch =
      median_microseconds([&] { queue.launch(kernel, Grid{16}.local(16), in, in, in, out); });

  const std::vector<float> expected(16, 12);
  if (result.to_vector<float>() != expected || queue.read(out) != expected) {
    fmt::print(stderr, "wrong result\n");
    return 1;
  }
  fmt::print(
      "Device: {}\na*b+c on 16 floats, built and evaluated: {:.2f} us; launched by hand: {:.2f} "
      "us\n",
      queue.device().name(), formula, launch);
}
