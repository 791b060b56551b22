#include "device/feature.hpp"

#include <clade/raw/loader.hpp>

#include "device/context_state.hpp"
#include "device/device_state.hpp"

#include <algorithm>

namespace clade {
namespace {

// The answer, or the one that means "none" if the device is too old to be asked.
template <DeviceInfo Query>
InfoType<Query> answer_since(const Device& device, Version first) {
  if (device.version() < first) return {};
  try {
    return device.info<Query>();
  } catch (const Unsupported&) {
    return {};
  }
}

bool has_svm(const Device& device, DeviceSvmCapabilities wanted) {
  return contains(answer_since<DeviceInfo::svm_capabilities>(device, {2, 0}), wanted);
}

bool has_spirv(const Device& device) {
  const Version first = device.supports("cl_khr_il_program") ? Version{1, 2} : Version{2, 1};
  return answer_since<DeviceInfo::il_version>(device, first).find("SPIR-V") != std::string::npos;
}

bool has_image_over_buffer(const Device& device) {
  return device.supports("cl_khr_image2d_from_buffer") ||
         (device.version().major == 2 && device.info<DeviceInfo::image_support>());
}

bool has_pipes(const Device& device) {
  return device.version().major == 2 || answer_since<DeviceInfo::pipe_support>(device, {3, 0});
}

bool detect_feature(const Device& device, Feature feature) {
  using Svm = DeviceSvmCapabilities;
  switch (feature) {
    case Feature::fp16: return device.supports("cl_khr_fp16");
    case Feature::fp64:
      return device.supports("cl_khr_fp64") ||
             answer_since<DeviceInfo::double_fp_config>(device, {1, 2}) != DeviceFpConfig{};
    case Feature::compiler: return device.info<DeviceInfo::compiler_available>();
    case Feature::linker: return answer_since<DeviceInfo::linker_available>(device, {1, 2});
    case Feature::sub_devices:
      return !answer_since<DeviceInfo::partition_properties>(device, {1, 2}).empty();
    case Feature::images: return device.info<DeviceInfo::image_support>();
    case Feature::image_over_buffer: return has_image_over_buffer(device);
    case Feature::image_over_image:
      return device.version() >= Version{2, 0} && has_image_over_buffer(device);
    case Feature::coarse_svm: return has_svm(device, Svm::coarse_grain_buffer);
    case Feature::fine_svm: return has_svm(device, Svm::fine_grain_buffer);
    case Feature::system_svm: return has_svm(device, Svm::fine_grain_system);
    case Feature::svm_atomics: return has_svm(device, Svm::fine_grain_buffer | Svm::atomics);
    case Feature::pipes: return has_pipes(device);
    case Feature::out_of_order_queues:
      return contains(device.info<DeviceInfo::queue_properties>(),
                      CommandQueueProperties::out_of_order_exec_mode_enable);
    case Feature::device_queues:
      return device.version().major == 2 ||
             contains(answer_since<DeviceInfo::device_enqueue_capabilities>(device, {3, 0}),
                      DeviceDeviceEnqueueCapabilities::supported);
    case Feature::native_kernels:
      return contains(device.info<DeviceInfo::execution_capabilities>(),
                      DeviceExecCapabilities::native_kernel);
    case Feature::sub_groups:
      return device.supports("cl_khr_subgroups") || device.supports("cl_intel_subgroups") ||
             answer_since<DeviceInfo::max_num_sub_groups>(device, {2, 1}) != 0;
    case Feature::spirv: return has_spirv(device);
    case Feature::specialization_constants:
      return device.version() >= Version{2, 2} && has_spirv(device);
    case Feature::command_buffers: return device.supports("cl_khr_command_buffer");
    case Feature::timers:
      return device.version() >= Version{2, 1} &&
             device.platform().info<PlatformInfo::host_timer_resolution>() != 0;
  }
  return false;
}

// The loader may be older than the driver: Wine's has only the functions of OpenCL 1.2.
bool is_in_loader(const Device& device, Feature feature) {
  using raw::Command;
  switch (feature) {
    case Feature::coarse_svm:
    case Feature::fine_svm:
    case Feature::system_svm:
    case Feature::svm_atomics: return raw::has(Command::svm_alloc);
    case Feature::pipes: return raw::has(Command::create_pipe);
    case Feature::device_queues: return raw::has(Command::create_command_queue_with_properties);
    case Feature::spirv:
      return device.version() < Version{2, 1} || raw::has(Command::create_program_with_il);
    case Feature::specialization_constants:
      return raw::has(Command::set_program_specialization_constant);
    case Feature::timers: return raw::has(Command::get_host_timer);
    default: return true;
  }
}

}  // namespace

std::string_view to_string(Feature feature) noexcept {
  switch (feature) {
    case Feature::fp16: return "half precision";
    case Feature::fp64: return "double precision";
    case Feature::compiler: return "compiler";
    case Feature::linker: return "linker";
    case Feature::sub_devices: return "sub-devices";
    case Feature::images: return "images";
    case Feature::image_over_buffer: return "2D images over buffers";
    case Feature::image_over_image: return "images over images";
    case Feature::coarse_svm: return "coarse-grained SVM";
    case Feature::fine_svm: return "fine-grained SVM";
    case Feature::system_svm: return "system SVM";
    case Feature::svm_atomics: return "SVM atomics";
    case Feature::pipes: return "pipes";
    case Feature::out_of_order_queues: return "out-of-order queues";
    case Feature::device_queues: return "on-device queues";
    case Feature::native_kernels: return "native kernels";
    case Feature::sub_groups: return "sub-groups";
    case Feature::spirv: return "SPIR-V";
    case Feature::specialization_constants: return "specialization constants";
    case Feature::command_buffers: return "command buffers";
    case Feature::timers: return "host and device timers";
  }
  return "feature";
}

bool Device::supports(Feature feature) const {
  using Known = detail::DeviceState::Known;
  auto& known = detail::state_of(*this).features.at(static_cast<std::size_t>(feature));
  if (known == Known::not_yet) {
    known = detect_feature(*this, feature) && is_in_loader(*this, feature) ? Known::present
                                                                           : Known::absent;
  }
  return known == Known::present;
}

void detail::require(const Device& device, Feature feature, std::string_view action) {
  if (device.supports(feature)) return;
  if (!is_in_loader(device, feature) && detect_feature(device, feature)) {
    throw Unsupported(
        fmt::format("{}: the OpenCL loader is too old for {}", action, to_string(feature)));
  }
  throw Unsupported(fmt::format("{}: \"{}\" has no {}", action, device.name(), to_string(feature)));
}

void detail::require(const Context& context, Feature feature, std::string_view action) {
  const std::vector<Device>& members = state_of(context).devices;
  const auto has_it = [feature](const Device& device) { return device.supports(feature); };
  if (std::ranges::none_of(members, has_it)) require(members.front(), feature, action);
}

void detail::require(const Device& device, Version needed, std::string_view action) {
  if (device.version() >= needed) return;
  throw Unsupported(fmt::format("{}: it needs OpenCL {}, but \"{}\" has {}", action,
                                to_string(needed), device.name(), to_string(device.version())));
}

}  // namespace clade
