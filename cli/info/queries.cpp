#include "info/queries.hpp"

#include <clade/base/log.hpp>

#include <fmt/format.h>

#include <utility>

namespace clade::cli {
namespace {

Json value_json(const std::string& text) { return text; }
Json value_json(const Platform& platform) { return platform.name(); }
Json value_json(const Device& device) { return device ? Json(device.name()) : Json(); }

Json value_json(const NamedVersion& named) {
  return {{"name", named.name}, {"version", to_string(named.version)}};
}

Json value_json(const DotProductAcceleration& is) {
  return {{"signed", is.both_signed},
          {"unsigned", is.both_unsigned},
          {"mixed", is.mixed},
          {"saturating_signed", is.saturating_signed},
          {"saturating_unsigned", is.saturating_unsigned},
          {"saturating_mixed", is.saturating_mixed}};
}

template <std::size_t Size>
Json value_json(const std::array<std::uint8_t, Size>& id) {
  return fmt::format("{:02x}", fmt::join(id, ""));
}

template <class T>
Json value_json(const T& value) {
  if constexpr (std::is_arithmetic_v<T>) {
    return value;
  } else {
    return to_string(value);
  }
}

template <class T>
Json value_json(const std::vector<T>& values) {
  Json list = Json::array();
  for (const T& value : values) list.push_back(value_json(value));
  return list;
}

template <auto Query, class Subject>
void add_query(Json& results, const Subject& subject) {
  try {
    // The query comes first, so that no key is added if it throws.
    Json value = value_json(subject.template info<Query>());
    results[to_string(Query)] = std::move(value);
  } catch (const Unsupported& refusal) {
    log_message(LogLevel::debug, refusal.what());
  }
}

template <class Kind, class Subject>
Json query_core(const Subject& subject) {
  Json results = Json::object();
  [&]<std::size_t... Index>(std::index_sequence<Index...>) {
    (add_query<core_queries<Kind>[Index]>(results, subject), ...);
  }(std::make_index_sequence<core_queries<Kind>.size()>());
  return results;
}

// Not `to_string`, whose words are for messages and may change.
const char* key_of(Feature feature) {
  switch (feature) {
    case Feature::fp16: return "fp16";
    case Feature::fp64: return "fp64";
    case Feature::compiler: return "compiler";
    case Feature::linker: return "linker";
    case Feature::sub_devices: return "sub_devices";
    case Feature::images: return "images";
    case Feature::image_over_buffer: return "image_over_buffer";
    case Feature::image_over_image: return "image_over_image";
    case Feature::coarse_svm: return "coarse_svm";
    case Feature::fine_svm: return "fine_svm";
    case Feature::system_svm: return "system_svm";
    case Feature::svm_atomics: return "svm_atomics";
    case Feature::pipes: return "pipes";
    case Feature::out_of_order_queues: return "out_of_order_queues";
    case Feature::device_queues: return "device_queues";
    case Feature::native_kernels: return "native_kernels";
    case Feature::sub_groups: return "sub_groups";
    case Feature::spirv: return "spirv";
    case Feature::specialization_constants: return "specialization_constants";
    case Feature::command_buffers: return "command_buffers";
    case Feature::timers: return "timers";
  }
  return "unknown";
}

}  // namespace

Json query_platform(const Platform& platform) {
  Json results = query_core<PlatformInfo>(platform);
  add_query<PlatformInfo::icd_suffix_khr>(results, platform);
  return results;
}

Json query_device(const Device& device) {
  Json results = query_core<DeviceInfo>(device);
  if (device.supports(Feature::fp16)) add_query<DeviceInfo::half_fp_config>(results, device);
  return results;
}

Json query_features(const Device& device) {
  Json results = Json::object();
  for (const Feature feature : all_features) results[key_of(feature)] = device.supports(feature);
  return results;
}

}  // namespace clade::cli
