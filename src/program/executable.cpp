#include "program/executable.hpp"

#include "device/query.hpp"
#include "device/text.hpp"
#include "program/read_signature.hpp"

namespace clade::detail {
namespace {

std::vector<std::string> read_kernel_names(raw::cl_program program) {
  if (query<std::size_t>(raw::get_program_info, program, raw::ProgramInfo::num_kernels) == 0) {
    return {};
  }
  return sorted_list(
      query<std::string>(raw::get_program_info, program, raw::ProgramInfo::kernel_names), ';');
}

bool is_executable_on(raw::cl_program program, raw::cl_device_id device) {
  return query<raw::BuildStatus>(raw::get_program_build_info, program, device,
                                 raw::ProgramBuildInfo::status) == raw::BuildStatus::success &&
         query<raw::ProgramBinaryType>(raw::get_program_build_info, program, device,
                                       raw::ProgramBuildInfo::binary_type) ==
             raw::ProgramBinaryType::executable;
}

}  // namespace

Executable::Executable(Context context, Owned<raw::cl_program> program, std::vector<Device> devices)
    : context_(std::move(context)),
      native_(std::move(program)),
      devices_(std::move(devices)),
      kernel_names_(read_kernel_names(native_.get())) {}

const Signature& Executable::signature(raw::cl_kernel kernel) {
  const auto name =
      query<std::string>(raw::get_kernel_info, kernel, raw::KernelInfo::function_name);
  const std::scoped_lock lock(mutex_);
  if (const auto known = signatures_.find(name); known != signatures_.end()) return known->second;
  return signatures_.emplace(name, read_signature(kernel, name)).first->second;
}

std::shared_ptr<Executable> find_executable(const Context& context, raw::cl_program program) {
  std::vector<Device> built_for;
  for (raw::cl_device_id device : query<std::vector<raw::cl_device_id>>(
           raw::get_program_info, program, raw::ProgramInfo::devices)) {
    if (is_executable_on(program, device)) built_for.push_back(Device::retain(device));
  }
  if (built_for.empty()) return nullptr;
  return std::make_shared<Executable>(context, adopted(retained(program)), std::move(built_for));
}

}  // namespace clade::detail
