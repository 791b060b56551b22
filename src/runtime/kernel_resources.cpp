#include <clade/runtime/kernel_resources.hpp>

#include <fmt/core.h>

#include <chrono>

#include "device/query.hpp"
#include "program/build.hpp"
#include "program/kernel_state.hpp"
#include "program/native_program.hpp"
#include "runtime/compiler_reports.hpp"

namespace clade {
namespace {

// The driver says nothing of a program that it finds in its own cache, hence the new kernel.
std::string verbose_log(const detail::Executable& executable, const Device& device) {
  return executable.cached_answer("-cl-nv-verbose " + device.name(), [&] {
    detail::CompilerInput input = *executable.record().input;
    input.options += " -cl-nv-verbose";
    const auto again =
        compile_extended(executable, input,
                         fmt::format("kernel void clade_at_{}(int clade_unused) {{}}",
                                     std::chrono::system_clock::now().time_since_epoch().count()));
    return detail::query<std::string>(raw::get_program_build_info, again->native(), device.native(),
                                      raw::ProgramBuildInfo::log);
  });
}

}  // namespace

KernelResources kernel_resources(const Kernel& kernel, const Device& device) {
  const detail::KernelState& state = detail::state_of(kernel);
  const detail::KernelTarget& target = state.target(device);
  detail::Executable& executable = *state.executable;
  KernelResources resources{
      .local_memory_bytes = target.limits.local_memory_bytes,
      .private_memory_bytes = kernel.info<KernelWorkGroupInfo::private_mem_size>(device)};
  if (target.driver.unchecked_stack_bytes != 0) {
    resources.private_memory_bytes =
        executable.private_memory.may_have_arrays()
            ? static_cast<std::uint64_t>(executable.private_memory.measure(kernel.name()))
            : 0;
  } else if (device.supports("cl_nv_compiler_options") && executable.record().input) {
    detail::read_ptxas_log(verbose_log(executable, device), kernel.name(), resources);
  } else if (device.is_gpu() && device.supports("cl_intel_required_subgroup_size")) {
    resources.spill_bytes =
        detail::query<std::uint64_t>(raw::get_kernel_work_group_info, state.native.get(),
                                     device.native(), KernelWorkGroupInfo::spill_mem_size_intel);
  } else if (target.driver.has_amdgpu_binaries) {
    detail::read_amd_metadata(detail::read_binaries(executable.native(), {&device, 1}).front(),
                              kernel.name(), resources);
  }
  return resources;
}

}  // namespace clade
