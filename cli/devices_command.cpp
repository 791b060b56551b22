#include <clade/base/error.hpp>
#include <clade/device.hpp>

#include "commands.hpp"
#include "json.hpp"
#include "options.hpp"

#include <memory>

namespace clade::cli {
namespace {

struct DevicesOptions {
  DeviceOption device;
  bool json = false;
};

std::string_view type_name(const Device& device) {
  if (device.is_gpu()) return "gpu";
  return device.is_cpu() ? "cpu" : "accelerator";
}

Json device_json(const Device& device, const Device& selected) {
  return {{"id", device_id(device)},
          {"name", device.name()},
          {"type", type_name(device)},
          {"platform", device.platform().name()},
          {"vendor", device.info<DeviceInfo::vendor>()},
          {"opencl_version", to_string(device.version())},
          {"driver_version", device.info<DeviceInfo::driver_version>()},
          {"compute_units", device.limits().compute_units},
          {"global_memory_bytes", device.limits().global_memory_bytes},
          {"selected", device == selected}};
}

void print_device(const Device& device, const Device& selected) {
  constexpr double gibibyte = 1U << 30U;
  fmt::print("{} {}  {}\n       {}, {} compute units, {:.1f} GiB, OpenCL {}, {}\n",
             device == selected ? '*' : ' ', device_id(device), device.name(), type_name(device),
             device.limits().compute_units,
             static_cast<double>(device.limits().global_memory_bytes) / gibibyte,
             to_string(device.version()), device.platform().name());
}

void list_devices(const DevicesOptions& options) {
  const std::vector<Device> usable = devices();
  // Scripts get their empty list. Finding a device then fails, and says what to install.
  if (usable.empty() && options.json) print_json(Json::array());
  const Device selected = options.device.find();
  if (options.json) {
    Json list = Json::array();
    for (const Device& device : usable) list.push_back(device_json(device, selected));
    print_json(list);
  } else {
    for (const Device& device : usable) print_device(device, selected);
  }
}

}  // namespace

void add_devices_command(CLI::App& app) {
  const auto options = std::make_shared<DevicesOptions>();
  CLI::App& command = *app.add_subcommand("devices", "List the devices; * marks the one in use");
  command.add_flag("--json", options->json, "Print JSON");
  options->device.add_to(command);
  command.footer("Example:\n  clade devices --json");
  command.callback([options] { list_devices(*options); });
}

}  // namespace clade::cli
