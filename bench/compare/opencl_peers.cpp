// OpenCL by hand, through the C API. Its float4 kernels move the same bytes as a formula and
// compute next to nothing: the speed of memory.

#include <clade/clade.hpp>

#include <CL/cl.h>

#include <memory>

#include "harness.hpp"

namespace bench {
namespace {

using Floats = clade::Buffer<float>;

constexpr std::string_view plain_source = R"(
  kernel void copy(global const float4* a, global float4* out) {
    out[get_global_id(0)] = a[get_global_id(0)];
  }
  kernel void triad(global const float4* a, global const float4* b, global float4* out) {
    out[get_global_id(0)] = a[get_global_id(0)] + 2.0f * b[get_global_id(0)];
  }
  kernel void madd(global const float* a, global const float* b, global const float* c,
                   global float* out) {
    const size_t i = get_global_id(0);
    out[i] = a[i] * b[i] + c[i];
  })";

void check(cl_int status) {
  if (status != CL_SUCCESS) throw std::runtime_error("the C API gives " + std::to_string(status));
}

cl_command_queue native_queue() { return clade::default_stream().queue().native(); }

// The last buffer is the output.
std::vector<Floats> make_buffers(int inputs, std::int64_t count) {
  std::vector<Floats> buffers;
  buffers.reserve(inputs + 1);
  for (int which = 0; which < inputs; ++which) {
    buffers.push_back(random_tensor(which, {count}).to_buffer<float>());
  }
  buffers.emplace_back(clade::default_stream().context(), count);
  return buffers;
}

std::function<void()> launching(const char* name, const std::vector<Floats>& buffers,
                                std::size_t items, int calls) {
  const auto program = clade::Program::from_source(clade::default_stream().context(), plain_source);
  program.build();
  const clade::Kernel owner = program.kernel(name);
  std::vector<cl_mem> natives(buffers.size());
  std::ranges::transform(buffers, natives.begin(), &Floats::native);
  return [owner, buffers, natives, items, calls, kernel = owner.native(), queue = native_queue()] {
    const std::size_t group = std::min<std::size_t>(items, 256);
    for (int call = 0; call < calls; ++call) {
      for (cl_uint i = 0; i < natives.size(); ++i) {
        check(clSetKernelArg(kernel, i, sizeof(cl_mem), static_cast<const void*>(&natives[i])));
      }
      check(clEnqueueNDRangeKernel(queue, kernel, 1, nullptr, &items, &group, 0, nullptr, nullptr));
    }
    check(clFinish(queue));
  };
}

Contestant transferring(bool uploads, std::int64_t count) {
  const auto host = std::make_shared<std::vector<float>>(count);
  if (uploads) *host = first_elements(random_float, 0, count);
  const Floats buffer = make_buffers(uploads ? 0 : 1, count).front();
  const auto run = [=] {
    const auto transfer = [&](auto call) {
      check(call(native_queue(), buffer.native(), CL_TRUE, 0, buffer.size_bytes(), host->data(), 0,
                 nullptr, nullptr));
      check(clFinish(native_queue()));
    };
    uploads ? transfer(clEnqueueWriteBuffer) : transfer(clEnqueueReadBuffer);
  };
  if (uploads) return {"clEnqueueWriteBuffer", run, elements_of(buffer)};
  return {"clEnqueueReadBuffer", run, [=](std::int64_t i) { return host->at(i); }};
}

Contestant device_copy(std::int64_t count) {
  return {"device copy",
          [buffers = make_buffers(1, count)] {
            check(clEnqueueCopyBuffer(native_queue(), buffers[0].native(), buffers[1].native(), 0,
                                      0, buffers[0].size_bytes(), 0, nullptr, nullptr));
            check(clFinish(native_queue()));
          },
          {}};
}

}  // namespace

std::vector<Contestant> opencl_peers(const Job& job) {
  if (job.kind == "upload" || job.kind == "download") {
    return {transferring(job.kind == "upload", job.sizes[0])};
  }
  if (job.kind == "small_formula") {
    const std::vector<Floats> buffers = make_buffers(3, job.sizes[0]);
    return {{"raw launch", launching("madd", buffers, job.sizes[0], small_formula_calls),
             elements_of(buffers.back())}};
  }
  if (job.kind == "transpose") return {device_copy(job.sizes[0] * job.sizes[1])};
  if (job.kind.starts_with("memory_")) return {device_copy(job.sizes[2])};
  if (!job.kind.starts_with("tanh") && !job.kind.starts_with("black_scholes")) return {};
  // The columns are a multiple of 1024, and so fill whole groups.
  const std::int64_t count = job.sizes[0] * job.sizes[1];
  const bool reads_one = job.kind.ends_with("_broadcast");
  return {{"plain kernel",
           launching(reads_one ? "copy" : "triad", make_buffers(reads_one ? 1 : 2, count),
                     count / 4, 1),
           {}}};
}

}  // namespace bench
