// Hand-written float4 kernels that move the same bytes as a formula and compute next to nothing:
// the speed of memory.

#include <clade/clade.hpp>

#include "harness.hpp"

namespace bench {

Peer plain_kernel_peer(const Inputs& inputs) {
  using namespace clade;
  const Queue queue = default_stream().queue();
  const Context context = queue.context();
  const Program program = Program::from_source(context, R"(
    kernel void copy(global const float4* a, global float4* out) {
      out[get_global_id(0)] = a[get_global_id(0)];
    }
    kernel void triad(global const float4* a, global const float4* b, global float4* out) {
      out[get_global_id(0)] = a[get_global_id(0)] + 2.0f * b[get_global_id(0)];
    })");
  program.build();
  const AnyBuffer a = Buffer<float>(context, inputs.a).reinterpret({DType::f32, 4});
  const AnyBuffer b = Buffer<float>(context, inputs.b).reinterpret({DType::f32, 4});
  const AnyBuffer out(context, a.size(), a.element_type());
  const Grid grid = Grid{a.size()}.local(256);
  const auto contestant = [=](const std::string& kernel_name, const auto&... buffers) {
    const auto run = [=, kernel = program.kernel(kernel_name)] {
      queue.launch(kernel, grid, buffers...);
      queue.finish();
    };
    return std::vector<Contestant>{{"plain " + kernel_name, run, {}}};
  };
  return [=](const std::string& workload) -> std::vector<Contestant> {
    if (workload == "tanh(a*b+a)" || workload == "tanh, b sliced" || workload == "Black-Scholes") {
      return contestant("triad", a, b, out);
    }
    if (workload == "tanh, b broadcast" || workload == "transpose")
      return contestant("copy", a, out);
    return {};
  };
}

}  // namespace bench
