#include <clade/device/selection.hpp>
#include <clade/raw/loader.hpp>

#include "base/log.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "device/device_state.hpp"
#include "device/requirements.hpp"

#include <algorithm>
#include <tuple>

namespace clade {
namespace {

struct ListedDevice {
  Device device;
  std::size_t platform_index;
  std::size_t device_index;
};

// One broken driver must not hide the devices of the others.
std::vector<Device> devices_or_none(const Platform& platform, Origin origin) {
  try {
    return platform.devices(origin);
  } catch (const Error& error) {
    detail::log(LogLevel::warning, "a platform is passed over: {}", error.what());
    return {};
  }
}

std::vector<ListedDevice> list_devices(Origin origin) {
  std::vector<ListedDevice> listed;
  const std::vector<Platform> installed = platforms(origin);
  for (std::size_t platform = 0; platform < installed.size(); ++platform) {
    std::size_t index = 0;
    for (Device& device : devices_or_none(installed[platform], origin)) {
      listed.push_back({std::move(device), platform, index++});
    }
  }
  return listed;
}

std::vector<ListedDevice> list_at_least_one_device(Origin origin) {
  std::vector<ListedDevice> listed = list_devices(origin);
  if (!listed.empty()) return listed;
  if (!raw::loader().found) {
    throw Unsupported("find a device: " + raw::loader().problem, Status::platform_not_found_khr);
  }
  throw Unsupported(
      "find a device: no OpenCL driver offers one; install your GPU's driver, or PoCL to use the "
      "CPU, on Debian or Ubuntu with `apt install pocl-opencl-icd`",
      Status::device_not_found);
}

bool is_accelerator(const Device& device) {
  return contains(detail::state_of(device).type, DeviceType::accelerator);
}

bool has_own_memory(const Device& device) {
  try {
    return !device.info<DeviceInfo::host_unified_memory>();
  } catch (const Error&) {
    return false;  // The query is deprecated, so a driver may refuse it.
  }
}

// Most work is bound by memory, so a GPU with its own comes first, whatever its width.
auto device_merit(const ListedDevice& listed) {
  const Device& device = listed.device;
  const std::uint64_t clock = std::max(1U, device.info<DeviceInfo::max_clock_frequency>());
  return std::tuple(device.info<DeviceInfo::available>(),
                    device.info<DeviceInfo::compiler_available>(), detail::meets_minimum(device),
                    device.is_gpu(), is_accelerator(device), has_own_memory(device),
                    detail::width_of(device) * clock);
}

Device best_device(const std::vector<ListedDevice>& candidates) {
  return std::ranges::max_element(candidates, {}, device_merit)->device;
}

std::string lower_case(std::string_view text) {
  std::string lowered(text);
  for (char& letter : lowered) {
    // Not `std::tolower`, for which a Turkish "I" has no dot.
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lowered;
}

bool device_matches(const ListedDevice& listed, std::string_view wanted) {
  const Device& device = listed.device;
  if (wanted == "gpu") return device.is_gpu();
  if (wanted == "cpu") return device.is_cpu();
  if (wanted == "accelerator") return is_accelerator(device);
  if (const std::size_t colon = wanted.find(':'); colon != std::string_view::npos) {
    const auto platform = detail::parse_index(wanted.substr(0, colon));
    const auto index = detail::parse_index(wanted.substr(colon + 1));
    if (platform && index) return platform == listed.platform_index && index == listed.device_index;
  }
  return lower_case(device.name()).find(wanted) != std::string::npos;
}

std::vector<ListedDevice> matching_devices(const std::vector<ListedDevice>& all,
                                           std::string_view wanted) {
  std::vector<ListedDevice> matches;
  std::ranges::copy_if(all, std::back_inserter(matches),
                       [&](const ListedDevice& listed) { return device_matches(listed, wanted); });
  if (!matches.empty() || wanted == "gpu" || wanted == "cpu") return matches;
  std::ranges::copy_if(all, std::back_inserter(matches), [&](const ListedDevice& listed) {
    return lower_case(listed.device.platform().name()).find(wanted) != std::string::npos;
  });
  return matches;
}

[[noreturn]] void throw_no_match(std::string message, const std::vector<ListedDevice>& all) {
  message += "; the devices are";
  for (const auto& [device, platform_index, device_index] : all) {
    message += fmt::format("\n  {}:{}  {} ({})", platform_index, device_index, device.name(),
                           device.platform().name());
  }
  throw Unsupported(message, Status::device_not_found);
}

Device select_device(std::string_view wanted, std::string_view asked_by, Origin origin) {
  const std::vector<ListedDevice> all = list_at_least_one_device(origin);
  const auto matches = matching_devices(all, lower_case(detail::trimmed(wanted)));
  if (!matches.empty()) return best_device(matches);
  throw_no_match(fmt::format("find device \"{}\"{}: none matches", wanted, asked_by), all);
}

}  // namespace

std::vector<Device> devices(Origin origin) {
  std::vector<Device> result;
  for (ListedDevice& listed : list_devices(origin)) result.push_back(std::move(listed.device));
  return result;
}

Device default_device(Origin origin) {
  if (const auto wanted = detail::environment_variable("CLADE_DEVICE")) {
    return select_device(*wanted, " (from CLADE_DEVICE)", origin);
  }
  return best_device(list_at_least_one_device(origin));
}

Device find_device(std::string_view wanted, Origin origin) {
  return select_device(wanted, "", origin);
}

Device find_device(const std::function<double(const Device&)>& score, Origin origin) {
  const std::vector<ListedDevice> all = list_at_least_one_device(origin);
  std::vector<ListedDevice> leaders;
  double highest = 0;
  for (const ListedDevice& listed : all) {
    const double rating = score(listed.device);
    if (rating > highest) {
      leaders.clear();
      highest = rating;
    }
    if (rating > 0 && rating == highest) leaders.push_back(listed);
  }
  if (leaders.empty()) throw_no_match("find a device: the chooser accepts none", all);
  return best_device(leaders);
}

}  // namespace clade
