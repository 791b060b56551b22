#include "program/deferred_binaries.hpp"

#include "base/exit.hpp"
#include "base/immortal.hpp"
#include "device/device_state.hpp"
#include "program/build.hpp"
#include "program/cache_files.hpp"

#include <algorithm>
#include <mutex>
#include <utility>
#include <vector>

namespace clade::detail {
namespace {

constexpr std::chrono::milliseconds storing_limit{100};
// More than an exit has time for.
constexpr std::size_t max_deferred = 16;

struct DeferredBuild {
  std::string key;
  std::shared_ptr<const CompilerInput> input;
  /// These stay valid, since no sub-device is ever freed on PoCL.
  std::vector<raw::cl_device_id> devices;
};

struct DeferredBuilds {
  DeferredBuilds() {
    at_exit(ExitStep::store_binaries, [] { store_deferred_binaries(storing_limit); });
  }

  std::mutex mutex;
  std::vector<DeferredBuild> list;
};

}  // namespace

void defer_binary(std::string key, std::shared_ptr<const CompilerInput> input,
                  std::span<const Device> devices) {
  auto& deferred = immortal<DeferredBuilds>();
  const std::scoped_lock lock(deferred.mutex);
  if (deferred.list.size() < max_deferred &&
      std::ranges::find(deferred.list, key, &DeferredBuild::key) == deferred.list.end()) {
    deferred.list.push_back({std::move(key), std::move(input), natives_of(devices)});
  }
}

void store_deferred_binaries(std::chrono::milliseconds limit) {
  auto& deferred = immortal<DeferredBuilds>();
  std::unique_lock lock(deferred.mutex);
  const std::vector<DeferredBuild> builds = std::exchange(deferred.list, {});
  lock.unlock();
  // A temporary folder that has been removed since the build must not come back.
  if (!has_cache_folder()) return;
  const auto deadline = std::chrono::steady_clock::now() + limit;
  for (const auto& [key, input, natives] : builds) {
    std::vector<Device> devices;
    devices.reserve(natives.size());
    for (raw::cl_device_id device : natives) devices.push_back(Device::retain(device));
    store_binary(key, devices, input);
    if (std::chrono::steady_clock::now() >= deadline) return;
  }
}

}  // namespace clade::detail
