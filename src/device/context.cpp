#include <clade/device/context.hpp>

#include "device/context_state.hpp"
#include "device/device_state.hpp"
#include "device/query.hpp"

#include <algorithm>

namespace clade {
namespace {

Platform common_platform(const std::vector<Device>& devices) {
  if (devices.empty()) throw ArgumentError("create a context: the list of devices is empty");
  for (const Device& device : devices) {
    if (device.platform() == devices.front().platform()) continue;
    throw ArgumentError(
        fmt::format(R"(create a context: "{}" and "{}" are on different platforms; give each its )"
                    "own context",
                    devices.front().name(), device.name()),
        Status::invalid_device);
  }
  return devices.front().platform();
}

detail::Owned<raw::cl_context> create_native_context(const std::vector<Device>& devices) {
  const std::array<std::intptr_t, 3> properties{
      static_cast<std::intptr_t>(raw::ContextProperty::platform),
      reinterpret_cast<std::intptr_t>(common_platform(devices).native()), 0};
  const std::vector<raw::cl_device_id> natives = detail::natives_of(devices);
  Status status{};
  detail::Owned<raw::cl_context> context(
      raw::create_context(properties.data(), static_cast<std::uint32_t>(natives.size()),
                          natives.data(), nullptr, nullptr, &status));
  raw::check(status, "create a context on \"{}\"", devices.front().name());
  return context;
}

}  // namespace

void detail::require_member(const Context& context, const Device& device, std::string_view action) {
  const std::vector<Device>& members = state_of(context).devices;
  if (std::ranges::find(members, device) != members.end()) return;
  throw ArgumentError(
      fmt::format("{}: \"{}\" is not one of the context's devices", action, device.name()),
      Status::invalid_device);
}

Context::Context(const Device& device, Origin origin) : Context(std::vector{device}, origin) {}

Context::Context(const std::vector<Device>& devices, Origin origin)
    : Handle(std::make_shared<detail::ContextState>(create_native_context(devices), devices,
                                                    origin)) {}

Context Context::retain(raw::cl_context context, Origin origin) {
  return adopt(detail::retained(context), origin);
}

Context Context::adopt(raw::cl_context context, Origin origin) {
  auto owned = detail::adopted(context);
  std::vector<Device> members;
  for (raw::cl_device_id device : detail::query<std::vector<raw::cl_device_id>>(
           raw::get_context_info, context, raw::ContextInfo::devices)) {
    members.push_back(Device::retain(device, origin));
  }
  return detail::make_handle<Context, detail::ContextState>(std::move(owned), std::move(members),
                                                            origin);
}

raw::cl_context Context::native() const { return detail::state_of(*this).native.get(); }

std::vector<Device> Context::devices() const { return detail::state_of(*this).devices; }

Device Context::device() const { return detail::state_of(*this).devices.front(); }

}  // namespace clade
