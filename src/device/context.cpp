#include <clade/device/context.hpp>

#include "base/text.hpp"
#include "device/context_state.hpp"
#include "device/destruction.hpp"
#include "device/device_state.hpp"
#include "device/feature.hpp"
#include "device/query.hpp"
#include "device/requirements.hpp"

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

void log_context_error(const char* message, const void* /*details*/, std::size_t /*size*/,
                       void* /*unused*/) noexcept {
  detail::log(LogLevel::warning, "the driver reports: {}", detail::trimmed(message));
}

detail::Owned<raw::cl_context> create_native_context(const std::vector<Device>& devices,
                                                     ContextProperties properties) {
  const Platform platform = common_platform(devices);
  for (const Device& device : devices) {
    detail::require(device, detail::oldest_version, "create a context");
  }
  if (!properties.find(ContextProperty::platform)) {
    properties.add(ContextProperty::platform, platform);
  }
  const std::vector<raw::cl_device_id> natives = detail::natives_of(devices);
  Status status{};
  detail::Owned<raw::cl_context> context(
      raw::create_context(properties.encode().data(), static_cast<std::uint32_t>(natives.size()),
                          natives.data(), log_context_error, nullptr, &status));
  raw::check(status, [&] {
    return fmt::format("create a context on \"{}\" with {}", devices.front().name(),
                       to_string(properties));
  });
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
    : Context(devices, ContextProperties(), origin) {}

Context::Context(const std::vector<Device>& devices, const ContextProperties& properties,
                 Origin origin)
    : Handle(detail::make_state<detail::ContextState>(create_native_context(devices, properties),
                                                      devices, origin)) {}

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

Future<void> Context::when_destroyed() const {
  detail::require(device(), Version{3, 0}, "watch for a context's destruction");
  return detail::watch_destruction(raw::set_context_destructor_callback, native());
}

}  // namespace clade
