#include "program/build_key.hpp"

#include <clade/raw/generated/core_functions.hpp>

#include "base/system.hpp"
#include "device/driver_facts.hpp"
#include "device/query.hpp"
#include "program/cache_entry.hpp"
#include "program/cache_files.hpp"

namespace clade::detail {

std::string build_key(const CompilerInput& input, std::span<const Device> devices) {
  std::vector<std::string> facts;
  for (const Device& device : devices) {
    for (const DeviceInfo what : {DeviceInfo::name, DeviceInfo::vendor, DeviceInfo::version,
                                  DeviceInfo::driver_version, DeviceInfo::extensions}) {
      facts.push_back(query<std::string>(raw::get_device_info, device.native(), what));
    }
    facts.push_back(device.platform().name());
    facts.push_back(device.platform().info<PlatformInfo::version>());
  }
  for (const char* name : compiler_variables()) {
    facts.push_back(environment_variable(name).value_or(""));
  }
  std::vector<std::string_view> texts{entry_layout, input.text, input.options};
  texts.insert(texts.end(), facts.begin(), facts.end());
  return cache_key(texts);
}

}  // namespace clade::detail
