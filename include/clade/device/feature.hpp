#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace clade {

/// What a device may lack; see `Device::supports`. Each takes into account the device's version,
/// its extensions, and the options of OpenCL 3.
enum class Feature : std::uint8_t {
  fp16,
  fp64,
  compiler,
  linker,
  sub_devices,
  images,
  image_over_buffer,  ///< 2D ones; every device with images has 1D ones.
  image_over_image,
  coarse_svm,
  fine_svm,
  system_svm,  ///< Kernels can use any host memory.
  svm_atomics,
  pipes,
  out_of_order_queues,
  device_queues,
  native_kernels,
  sub_groups,
  spirv,
  specialization_constants,
  command_buffers,  ///< The driver's own; `CommandBuffer` works without them too.
  timers
};

/// Every feature, in the order above.
inline constexpr auto all_features = [] {
  std::array<Feature, static_cast<std::size_t>(Feature::timers) + 1> features{};
  for (std::size_t index = 0; index < features.size(); ++index) {
    features[index] = static_cast<Feature>(index);
  }
  return features;
}();

/// "pipes", "fine-grained SVM" and so on.
[[nodiscard]] std::string_view to_string(Feature feature) noexcept;

}  // namespace clade
