#include <clblast_c.h>

#include "harness.hpp"

namespace bench {

std::vector<Contestant> clblast_peers(const Job& job) {
  if (job.kind != "matmul") return {};
  const clade::Queue queue = clade::default_stream().queue();
  const auto rows = static_cast<std::size_t>(job.sizes[0]);
  const auto inner = static_cast<std::size_t>(job.sizes[1]);
  const auto columns = static_cast<std::size_t>(job.sizes[2]);
  const clade::Buffer<float> a = random_tensor(0, {rows, inner}).to_buffer<float>();
  const clade::Buffer<float> b = random_tensor(1, {inner, columns}).to_buffer<float>();
  const clade::Buffer<float> c = clade::zeros({rows, columns}).to_buffer<float>();
  const auto run = [=] {
    cl_command_queue native = queue.native();
    const CLBlastStatusCode status = CLBlastSgemm(
        CLBlastLayoutRowMajor, CLBlastTransposeNo, CLBlastTransposeNo, rows, columns, inner, 1,
        a.native(), 0, inner, b.native(), 0, columns, 0, c.native(), 0, columns, &native, nullptr);
    if (status != CLBlastSuccess || clFinish(native) != CL_SUCCESS) {
      throw std::runtime_error("CLBlast gives " + std::to_string(status));
    }
  };
  return {{"CLBlast", run, elements_of(c)}};
}

}  // namespace bench
