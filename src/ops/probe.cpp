#include "ops/probe.hpp"

#include <algorithm>
#include <array>

#include "base/log.hpp"
#include "ops/executor.hpp"
#include "ops/program_source.hpp"

namespace clade::ops {
namespace {

constexpr std::string_view probe_kernels =
#include "ops/probes.cl.inc"
    ;
constexpr std::string_view matrix_probe_kernels =
#include "ops/product/cl/matrix_probes.cl.inc"
    ;

// In the order of `Ptx`.
constexpr std::array<std::string_view, 4> probe_macros{"PROBE_WARP", "PROBE_LOOK_BACK", "PROBE_MMA",
                                                       "PROBE_WARP_GROUP"};

constexpr std::size_t probe_items = 128;

bool probe_ptx(detail::StreamState& stream, const Hardware& hardware, Ptx instructions) {
  const std::string_view macro = probe_macros.at(static_cast<std::size_t>(instructions));
  Routine routine;
  routine.define(macro, "");
  if (instructions < Ptx::mma) {
    routine.source.text.append(hardware.ptx_source).append(probe_kernels);
  } else {
    routine.source.text.append(hardware.matrix_ptx_source).append(matrix_probe_kernels);
  }
  routine.source.for_sm_90a = instructions == Ptx::warp_group;
  try {
    const detail::ProgramSource source = to_program_source(routine.source);
    const Kernel kernel = stream.programs().kernels({{{&source, "probe"}}}).front();
    // The stream's own queue may be waiting for something that the caller has yet to do.
    const Queue queue(stream.queue().context(), stream.queue().device());
    const Buffer<int> passed(queue.context(), std::vector<int>(probe_items));
    queue.launch(kernel, Grid{probe_items}.local(probe_items), passed);
    if (std::ranges::count(queue.read(passed), 0) == 0) return true;
    detail::log(LogLevel::warning, "{} gave a wrong result; using portable kernels", macro);
  } catch (const OutOfMemory&) {
    throw;
  } catch (const Error& error) {
    detail::log(LogLevel::info, "{} failed; using portable kernels: {}", macro, error.what());
  }
  return false;
}

}  // namespace

std::function<bool(const Hardware&, Ptx)> prober_on(detail::StreamState& stream) {
  return [&stream](const Hardware& hardware, Ptx instructions) {
    if (instructions == Ptx::warp_group && hardware.target.sm != 90) return false;
    return probe_ptx(stream, hardware, instructions);
  };
}

}  // namespace clade::ops
