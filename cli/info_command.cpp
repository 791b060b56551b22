#include <clade/memory.hpp>

#include "commands.hpp"
#include "info/queries.hpp"
#include "options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

namespace clade::cli {
namespace {

struct InfoOptions {
  DeviceOption device;
  bool json = false;
};

// The channel types for each channel order of a 2D image that kernels read.
Json image_format_json(const Device& device) {
  Json formats = Json::object();
  if (!device.supports(Feature::images) || !device.info<DeviceInfo::available>()) return formats;
  for (const ImageFormat format :
       supported_image_formats(Context(device), ImageKind::image2d, MemoryAccess::read_only)) {
    formats[to_string(format.order())].push_back(to_string(format.type()));
  }
  return formats;
}

// Every platform, or only that of `wanted` with only that device.
Json describe_platforms(const Device& wanted) {
  const std::vector<Device> usable = devices();
  Json all = Json::array();
  std::size_t platform_index = 0;
  for (const Platform& platform : platforms()) {
    const std::string id = std::to_string(platform_index++);
    if (wanted && wanted.platform() != platform) continue;
    Json members = Json::array();
    for (const Device& device : usable) {
      if (device.platform() != platform || (wanted && wanted != device)) continue;
      members.push_back({{"id", device_id(device)},
                         {"info", query_device(device)},
                         {"features", query_features(device)},
                         {"image_formats", image_format_json(device)}});
    }
    all.push_back({{"id", id}, {"info", query_platform(platform)}, {"devices", members}});
  }
  return all;
}

std::string plain_text(const Json& value) {
  if (value.is_string()) return value;
  if (value.is_boolean()) return value ? "yes" : "no";
  if (value.is_null()) return "none";
  if (value.is_number()) return value.dump();
  if (value.contains("version"))
    return plain_text(value["name"]) + ' ' + plain_text(value["version"]);
  std::vector<std::string> parts;
  for (const auto& item : value.items()) {
    parts.push_back((value.is_object() ? item.key() + ' ' : "") + plain_text(item.value()));
  }
  return fmt::to_string(fmt::join(parts, ", "));
}

void print_section(const std::string& title, const Json& rows) {
  fmt::print("{}\n", title);
  for (const auto& row : rows.items())
    fmt::print("  {:<50} {}\n", row.key(), plain_text(row.value()));
  fmt::print("\n");
}

void print_platform(const Json& platform) {
  print_section("Platform " + plain_text(platform["id"]), platform["info"]);
  for (const Json& device : platform["devices"]) {
    const std::string id = device["id"];
    print_section("Device " + id, device["info"]);
    print_section("Features of " + id, device["features"]);
    print_section("2D image formats of " + id, device["image_formats"]);
  }
}

void show_info(const InfoOptions& options) {
  const Json all = describe_platforms(options.device.is_given() ? options.device.find() : Device());
  if (options.json) {
    print_json({{"platforms", all}});
  } else {
    std::ranges::for_each(all, print_platform);
  }
  // This fails, and says what to install.
  if (all.empty()) std::ignore = default_device();
}

}  // namespace

void add_info_command(CLI::App& app) {
  const auto options = std::make_shared<InfoOptions>();
  CLI::App& command =
      *app.add_subcommand("info", "Show all that OpenCL tells of every device, or of one");
  command.add_flag("--json", options->json, "Print JSON");
  options->device.add_to(command, "DEVICE,--device");
  command.footer("Example:\n  clade info gpu --json");
  command.callback([options] { show_info(*options); });
}

}  // namespace clade::cli
