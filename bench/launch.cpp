// What a checked launch of four arguments costs the host, beside the C API and opencl.hpp.

#include <clade/queue.hpp>

#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_TARGET_OPENCL_VERSION 300
#include <fmt/core.h>
#include <CL/opencl.hpp>

#include "timing.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>
#include <functional>
#include <new>
#include <vector>

namespace {

using bench::median;

// Calls of `operator new` on this thread.
thread_local std::size_t allocations = 0;

constexpr std::size_t items = 64;
constexpr int launches_per_round = 500;
constexpr int rounds = 101;

constexpr std::string_view saxpy_source = R"(
  typedef float real;
  kernel void saxpy(real a, global const real* x, global real* y, int n) {
    if (get_global_id(0) < n) y[get_global_id(0)] += a * x[get_global_id(0)];
  })";

/// All contestants share the queue and the buffers. No argument repeats from one launch to the
/// next, so Clade cannot skip setting any.
struct Workload {
  clade::Context context{clade::default_device()};
  clade::Queue queue{context};
  std::array<clade::Buffer<float>, 2> x{filled(1), filled(1)};
  std::array<clade::Buffer<float>, 2> y{filled(0), filled(0)};

  [[nodiscard]] clade::Buffer<float> filled(float value) const {
    return {context, std::vector(items, value)};
  }
  static float a(int turn) { return static_cast<float>(turn + 1); }
  static int n(int turn) { return static_cast<int>(items) + turn; }
};

struct Contestant {
  std::string_view name;
  std::function<void(int turn)> launch;
  std::vector<double> nanoseconds{};
  std::size_t allocations = 0;
};

void check_status(cl_int status) {
  if (status != CL_SUCCESS) throw cl::Error(status, "the C API");
}

Contestant with_c_api(std::string_view name, const Workload& work, const clade::Kernel& owner) {
  return {name, [owner, kernel = owner.native(), queue = work.queue.native(),
                 x = std::array{work.x[0].native(), work.x[1].native()},
                 y = std::array{work.y[0].native(), work.y[1].native()}](int turn) {
            const float a = Workload::a(turn);
            const int n = Workload::n(turn);
            check_status(clSetKernelArg(kernel, 0, sizeof(a), &a));
            check_status(clSetKernelArg(kernel, 1, sizeof(cl_mem), &x[turn]));
            check_status(clSetKernelArg(kernel, 2, sizeof(cl_mem), &y[turn]));
            check_status(clSetKernelArg(kernel, 3, sizeof(n), &n));
            check_status(clEnqueueNDRangeKernel(queue, kernel, 1, nullptr, &items, &items, 0,
                                                nullptr, nullptr));
          }};
}

Contestant with_opencl_hpp(const Workload& work, const clade::Kernel& owner) {
  const auto shared = [](const std::array<clade::Buffer<float>, 2>& pair) {
    return std::array{cl::Buffer(pair[0].native(), true), cl::Buffer(pair[1].native(), true)};
  };
  return {"opencl.hpp", [kernel = cl::Kernel(owner.native(), true),
                         queue = cl::CommandQueue(work.queue.native(), true), x = shared(work.x),
                         y = shared(work.y)](int turn) mutable {
            kernel.setArg(0, Workload::a(turn));
            kernel.setArg(1, x[turn]);
            kernel.setArg(2, y[turn]);
            kernel.setArg(3, Workload::n(turn));
            queue.enqueueNDRangeKernel(kernel, cl::NullRange, items, items);
          }};
}

/// With `double` and `size_t`, each launch converts two scalars.
template <class Real, class Count>
Contestant with_clade(std::string_view name, const Workload& work, const clade::Kernel& kernel) {
  return {name, [&work, kernel](int turn) {
            work.queue.launch(kernel, clade::Grid{items}.local(items), Real(Workload::a(turn)),
                              work.x[turn], work.y[turn], Count(Workload::n(turn)));
          }};
}

// A CPU's queue is held back meanwhile, or its threads would compete with the one that is timed.
// The gate is not Clade's, which would then give each launch an event so as to be able to fail it.
void time_round(const Workload& work, Contestant& contestant) {
  cl::UserEvent gate(cl::Context(work.context.native(), true));
  if (work.queue.device().is_cpu()) {
    check_status(clEnqueueMarkerWithWaitList(work.queue.native(), 1, &gate(), nullptr));
  }
  const std::size_t allocated_before = allocations;
  const auto start = std::chrono::steady_clock::now();
  for (int launch = 0; launch < launches_per_round; ++launch) contestant.launch(launch % 2);
  const std::chrono::duration<double, std::nano> took = std::chrono::steady_clock::now() - start;
  contestant.allocations = allocations - allocated_before;
  contestant.nanoseconds.push_back(took.count() / launches_per_round);
  gate.setStatus(CL_COMPLETE);
  work.queue.finish();
}

// Neighbouring rounds share the machine's state, so the differences are taken round by round.
double median_excess(const Contestant& contestant, const Contestant& baseline) {
  std::vector<double> excess(contestant.nanoseconds.size());
  std::ranges::transform(contestant.nanoseconds, baseline.nanoseconds, excess.begin(),
                         std::minus());
  return median(excess);
}

bool results_are_right(const Workload& work, std::size_t contestants) {
  const auto each_turn = static_cast<float>(contestants * rounds * launches_per_round) / 2;
  return work.queue.read(work.y[0]) == std::vector(items, each_turn * Workload::a(0)) &&
         work.queue.read(work.y[1]) == std::vector(items, each_turn * Workload::a(1));
}

}  // namespace

// Not inlined, or GCC takes `malloc` and `delete` for a mismatched pair.
[[gnu::noinline]] void* operator new(std::size_t size) {
  ++allocations;
  if (void* const memory = std::malloc(std::max<std::size_t>(size, 1))) return memory;
  throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }

int main() {
  const Workload work;
  const clade::Program program = clade::Program::from_source(work.context, saxpy_source);
  program.build();
  std::array contestants{
      with_c_api("C API", work, program.kernel("saxpy")),
      with_c_api("C API again, to show the noise", work, program.kernel("saxpy")),
      with_opencl_hpp(work, program.kernel("saxpy")),
      with_clade<float, int>("Clade", work, program.kernel("saxpy")),
      with_clade<double, std::size_t>("Clade, converting two scalars", work,
                                      program.kernel("saxpy"))};
  for (int round = 0; round < rounds; ++round) {
    for (Contestant& contestant : contestants) time_round(work, contestant);
  }
  if (!results_are_right(work, contestants.size())) {
    fmt::print(stderr, "the results are wrong\n");
    return 1;
  }

  fmt::print("Device: {}\nMedians of {} rounds of {} launches; results checked\n\n",
             work.queue.device().name(), rounds, launches_per_round);
  fmt::print(
      "| Launch with four new arguments | ns | ns over the C API | `new` calls, the driver's too "
      "|\n|---|---|---|---|\n");
  for (const Contestant& contestant : contestants) {
    fmt::print("| {} | {:.0f} | {:+.0f} | {:.2f} |\n", contestant.name,
               median(contestant.nanoseconds), median_excess(contestant, contestants.front()),
               static_cast<double>(contestant.allocations) / launches_per_round);
  }
}
