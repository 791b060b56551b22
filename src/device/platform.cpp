#include <clade/device/platform.hpp>
#include <clade/raw/loader.hpp>

#include "device/device_state.hpp"
#include "device/parse_version.hpp"
#include "device/query.hpp"

namespace clade {
namespace {

struct PlatformState final : detail::Object {
  PlatformState(raw::cl_platform_id platform, Origin made_at)
      : Object(ObjectKind::platform, made_at), native(platform) {}

  [[nodiscard]] const void* identity() const noexcept override { return native; }

  raw::cl_platform_id native;
};

}  // namespace

Platform Platform::retain(raw::cl_platform_id platform, Origin origin) {
  return adopt(platform, origin);
}

Platform Platform::adopt(raw::cl_platform_id platform, Origin origin) {
  if (platform == nullptr) throw ArgumentError("wrap a native platform: it is null");
  return detail::make_handle<Platform, PlatformState>(platform, origin);
}

raw::cl_platform_id Platform::native() const {
  return detail::state_as<PlatformState>(*this).native;
}

std::string Platform::name() const { return info<PlatformInfo::name>(); }

Version Platform::version() const { return detail::parse_version(info<PlatformInfo::version>()); }

std::vector<Device> Platform::devices(Origin origin) const {
  const auto action = [this] { return fmt::format("list the devices of \"{}\"", name()); };
  std::uint32_t count = 0;
  const Status status = raw::get_device_ids(native(), DeviceType::all, 0, nullptr, &count);
  if (status == Status::device_not_found) return {};
  raw::check(status, action);
  if (count == 0) return {};
  std::vector<raw::cl_device_id> natives(count);
  raw::check(raw::get_device_ids(native(), DeviceType::all, count, natives.data(), nullptr),
             action);

  std::vector<Device> result;
  result.reserve(count);
  for (raw::cl_device_id device : natives) {
    // Root devices are not counted, and drivers older than 1.2 have no function to release one.
    result.push_back(detail::make_handle<Device, detail::DeviceState>(device, nullptr, origin));
  }
  return result;
}

void Platform::unload_compiler() const {
  raw::check(raw::unload_platform_compiler(native()), "unload a compiler");
}

std::vector<Platform> platforms(Origin origin) {
  if (!raw::has(raw::Command::get_platform_ids)) return {};
  std::uint32_t count = 0;
  const Status status = raw::get_platform_ids(0, nullptr, &count);
  if (status == Status::platform_not_found_khr) return {};
  raw::check(status, "list the platforms");
  if (count == 0) return {};
  std::vector<raw::cl_platform_id> natives(count);
  raw::check(raw::get_platform_ids(count, natives.data(), nullptr), "list the platforms");

  std::vector<Platform> result;
  result.reserve(count);
  for (raw::cl_platform_id platform : natives) result.push_back(Platform::adopt(platform, origin));
  return result;
}

}  // namespace clade
