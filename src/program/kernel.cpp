#include <clade/program/kernel.hpp>

#include "base/immortal.hpp"
#include "device/device_state.hpp"
#include "device/query.hpp"
#include "program/kernel_state.hpp"

#include <algorithm>
#include <map>

namespace clade {
namespace {

KernelLimits read_kernel_limits(raw::cl_kernel kernel, raw::cl_device_id device) {
  using Info = raw::KernelWorkGroupInfo;
  const auto read = [&]<class T>(T& limit, Info what) {
    limit = detail::query<T>(raw::get_kernel_work_group_info, kernel, device, what);
  };
  KernelLimits limits;
  read(limits.max_work_group_size, Info::work_group_size);
  read(limits.preferred_work_group_multiple, Info::preferred_work_group_size_multiple);
  read(limits.required_work_group_size, Info::compile_work_group_size);
  read(limits.local_memory_bytes, Info::local_mem_size);
  return limits;
}

// The kernels whose native handles are known outside Clade. Wrapping one of those again must give
// the same state, since two threads may not set the arguments of one native kernel at once.
class SharedKernels {
 public:
  /// The kernel that stands for this one's native handle: itself, unless another came first.
  Kernel add(const Kernel& kernel) {
    const std::scoped_lock lock(mutex_);
    std::weak_ptr<detail::Object>& known = states_[detail::state_of(kernel).native.get()];
    if (auto first = known.lock()) return detail::HandleAccess::wrap<Kernel>(std::move(first));
    known = detail::HandleAccess::shared(kernel);
    return kernel;
  }

  void remove(raw::cl_kernel native) {
    const std::scoped_lock lock(mutex_);
    const auto known = states_.find(native);
    if (known != states_.end() && known->second.expired()) states_.erase(known);
  }

 private:
  std::mutex mutex_;
  std::map<raw::cl_kernel, std::weak_ptr<detail::Object>> states_;
};

}  // namespace

detail::KernelState::KernelState(std::shared_ptr<Executable> built, Owned<raw::cl_kernel> kernel,
                                 Origin made_at)
    : Object(ObjectKind::kernel, made_at),
      executable(std::move(built)),
      native(std::move(kernel)),
      signature(executable->signature(native.get())),
      slots(native.get(), signature.parameters.size()) {
  for (const Device& device : executable->devices()) {
    targets.push_back({.device = device.native(),
                       .device_limits = device.limits(),
                       .device_width = width_of(device),
                       .limits = read_kernel_limits(native.get(), device.native()),
                       .driver = driver_of(device)});
  }
}

detail::KernelState::~KernelState() { immortal<SharedKernels>().remove(native.get()); }

const detail::KernelTarget& detail::KernelState::target(const Device& device) const {
  // What was built for a device runs on its sub-devices too.
  for (raw::cl_device_id id = device.native(); id != nullptr;
       id = query<raw::cl_device_id>(raw::get_device_info, id, DeviceInfo::parent_device)) {
    const auto found = std::ranges::find(targets, id, &KernelTarget::device);
    if (found != targets.end()) return *found;
  }
  throw ArgumentError(fmt::format(R"(use kernel "{}": its program was not built for "{}")",
                                  signature.name, device.name()),
                      Status::invalid_program_executable);
}

void detail::KernelState::renew_slots() {
  renewed = executable->create_kernel(signature.name);
  slots = ArgumentSlots(renewed.get(), signature.parameters.size());
  if (!indirect_svm.empty()) set_indirect_svm(indirect_svm);
}

void detail::KernelState::resolve_types() {
  if (types_were_probed) return;
  executable->resolve_types(signature);
  types_were_probed = true;
}

Kernel Kernel::retain(raw::cl_kernel kernel, Origin origin) {
  return adopt(detail::retained(kernel), origin);
}

Kernel Kernel::adopt(raw::cl_kernel kernel, Origin origin) {
  auto owned = detail::adopted(kernel);
  const Context context = Context::retain(
      detail::query<raw::cl_context>(raw::get_kernel_info, kernel, raw::KernelInfo::context),
      origin);
  auto executable = detail::find_executable(
      context,
      detail::query<raw::cl_program>(raw::get_kernel_info, kernel, raw::KernelInfo::program));
  if (!executable) {
    throw Error("wrap a native kernel: its program is built for no device",
                Status::invalid_program_executable);
  }
  auto result = detail::make_handle<Kernel, detail::KernelState>(std::move(executable),
                                                                 std::move(owned), origin);
  detail::KernelState& state = detail::state_of(result);
  state.slots.stop_remembering();
  // The driver counts the local memory of arguments that are set, so a new kernel is asked.
  const auto unused = state.executable->create_kernel(state.signature.name);
  for (detail::KernelTarget& target : state.targets) {
    target.limits = read_kernel_limits(unused.get(), target.device);
  }
  return detail::immortal<SharedKernels>().add(result);
}

raw::cl_kernel Kernel::native() const {
  detail::KernelState& state = detail::state_of(*this);
  detail::immortal<SharedKernels>().add(*this);
  const std::scoped_lock lock(state.launching);
  state.slots.stop_remembering();
  return state.native.get();
}

std::string Kernel::name() const { return detail::state_of(*this).signature.name; }

Signature Kernel::signature() const {
  detail::KernelState& state = detail::state_of(*this);
  const std::scoped_lock lock(state.launching);
  state.resolve_types();
  return state.signature;
}

Context Kernel::context() const { return detail::state_of(*this).executable->context(); }

KernelLimits Kernel::limits(const Device& device) const {
  return detail::state_of(*this).target(device).limits;
}

}  // namespace clade
