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

struct DeviceRow {
  std::string id;
  Device device;
};

std::string_view type_name(const Device& device) {
  if (device.is_gpu()) return "gpu";
  return device.is_cpu() ? "cpu" : "accelerator";
}

std::vector<DeviceRow> device_rows() {
  const std::vector<Platform> installed = platforms();
  std::vector<int> counts(installed.size());
  std::vector<DeviceRow> rows;
  for (const Device& device : devices()) {
    const auto platform = std::ranges::find(installed, device.platform()) - installed.begin();
    rows.push_back({fmt::format("{}:{}", platform, counts.at(platform)++), device});
  }
  return rows;
}

Json device_json(const DeviceRow& row, const Device& selected) {
  const Device& device = row.device;
  return {{"id", row.id},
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

void print_device(const DeviceRow& row, const Device& selected) {
  constexpr double gibibyte = 1U << 30U;
  const Device& device = row.device;
  fmt::print("{} {}  {}\n       {}, {} compute units, {:.1f} GiB, OpenCL {}, {}\n",
             device == selected ? '*' : ' ', row.id, device.name(), type_name(device),
             device.limits().compute_units,
             static_cast<double>(device.limits().global_memory_bytes) / gibibyte,
             to_string(device.version()), device.platform().name());
}

void list_devices(const DevicesOptions& options) {
  const std::vector<DeviceRow> rows = device_rows();
  // Scripts get their empty list. Finding a device then fails, and says what to install.
  if (rows.empty() && options.json) print_json(Json::array());
  const Device selected = options.device.find();
  if (options.json) {
    Json list = Json::array();
    for (const DeviceRow& row : rows) list.push_back(device_json(row, selected));
    print_json(list);
  } else {
    for (const DeviceRow& row : rows) print_device(row, selected);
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
