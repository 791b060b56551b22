#pragma once

#include <clade/raw/generated/device_enums.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace clade {

using raw::DeviceFpConfig;
using raw::DeviceInfo;
using raw::DeviceType;
using raw::PlatformInfo;

}  // namespace clade

namespace clade::detail {

/// The table of queries: one specialisation for each, naming the type of its answer.
template <auto Query>
struct InfoTraits;

template <class T>
struct Answers {
  using Type = T;
};

// clang-format off
template <> struct InfoTraits<PlatformInfo::profile> : Answers<std::string> {};
template <> struct InfoTraits<PlatformInfo::version> : Answers<std::string> {};
template <> struct InfoTraits<PlatformInfo::name> : Answers<std::string> {};
template <> struct InfoTraits<PlatformInfo::vendor> : Answers<std::string> {};
template <> struct InfoTraits<PlatformInfo::extensions> : Answers<std::string> {};
template <> struct InfoTraits<DeviceInfo::name> : Answers<std::string> {};
template <> struct InfoTraits<DeviceInfo::vendor> : Answers<std::string> {};
template <> struct InfoTraits<DeviceInfo::version> : Answers<std::string> {};
template <> struct InfoTraits<DeviceInfo::driver_version> : Answers<std::string> {};
template <> struct InfoTraits<DeviceInfo::profile> : Answers<std::string> {};
template <> struct InfoTraits<DeviceInfo::extensions> : Answers<std::string> {};
template <> struct InfoTraits<DeviceInfo::opencl_c_version> : Answers<std::string> {};
template <> struct InfoTraits<DeviceInfo::built_in_kernels> : Answers<std::string> {};
template <> struct InfoTraits<DeviceInfo::vendor_id> : Answers<std::uint32_t> {};
template <> struct InfoTraits<DeviceInfo::max_compute_units> : Answers<std::uint32_t> {};
template <> struct InfoTraits<DeviceInfo::max_work_item_dimensions> : Answers<std::uint32_t> {};
template <> struct InfoTraits<DeviceInfo::max_clock_frequency> : Answers<std::uint32_t> {};
template <> struct InfoTraits<DeviceInfo::address_bits> : Answers<std::uint32_t> {};
template <> struct InfoTraits<DeviceInfo::mem_base_addr_align> : Answers<std::uint32_t> {};
template <> struct InfoTraits<DeviceInfo::global_mem_cacheline_size> : Answers<std::uint32_t> {};
template <> struct InfoTraits<DeviceInfo::max_constant_args> : Answers<std::uint32_t> {};
template <> struct InfoTraits<DeviceInfo::max_samplers> : Answers<std::uint32_t> {};
template <> struct InfoTraits<DeviceInfo::partition_max_sub_devices> : Answers<std::uint32_t> {};
template <> struct InfoTraits<DeviceInfo::preferred_vector_width_char> : Answers<std::uint32_t> {};
template <> struct InfoTraits<DeviceInfo::preferred_vector_width_short> : Answers<std::uint32_t> {};
template <> struct InfoTraits<DeviceInfo::preferred_vector_width_int> : Answers<std::uint32_t> {};
template <> struct InfoTraits<DeviceInfo::preferred_vector_width_long> : Answers<std::uint32_t> {};
template <> struct InfoTraits<DeviceInfo::preferred_vector_width_half> : Answers<std::uint32_t> {};
template <> struct InfoTraits<DeviceInfo::preferred_vector_width_float> : Answers<std::uint32_t> {};
template <> struct InfoTraits<DeviceInfo::preferred_vector_width_double> : Answers<std::uint32_t> {};
template <> struct InfoTraits<DeviceInfo::native_vector_width_char> : Answers<std::uint32_t> {};
template <> struct InfoTraits<DeviceInfo::native_vector_width_short> : Answers<std::uint32_t> {};
template <> struct InfoTraits<DeviceInfo::native_vector_width_int> : Answers<std::uint32_t> {};
template <> struct InfoTraits<DeviceInfo::native_vector_width_long> : Answers<std::uint32_t> {};
template <> struct InfoTraits<DeviceInfo::native_vector_width_half> : Answers<std::uint32_t> {};
template <> struct InfoTraits<DeviceInfo::native_vector_width_float> : Answers<std::uint32_t> {};
template <> struct InfoTraits<DeviceInfo::native_vector_width_double> : Answers<std::uint32_t> {};
template <> struct InfoTraits<DeviceInfo::max_mem_alloc_size> : Answers<std::uint64_t> {};
template <> struct InfoTraits<DeviceInfo::global_mem_size> : Answers<std::uint64_t> {};
template <> struct InfoTraits<DeviceInfo::global_mem_cache_size> : Answers<std::uint64_t> {};
template <> struct InfoTraits<DeviceInfo::local_mem_size> : Answers<std::uint64_t> {};
template <> struct InfoTraits<DeviceInfo::max_constant_buffer_size> : Answers<std::uint64_t> {};
template <> struct InfoTraits<DeviceInfo::max_work_group_size> : Answers<std::size_t> {};
template <> struct InfoTraits<DeviceInfo::max_parameter_size> : Answers<std::size_t> {};
template <> struct InfoTraits<DeviceInfo::profiling_timer_resolution> : Answers<std::size_t> {};
template <> struct InfoTraits<DeviceInfo::image2d_max_width> : Answers<std::size_t> {};
template <> struct InfoTraits<DeviceInfo::image2d_max_height> : Answers<std::size_t> {};
template <> struct InfoTraits<DeviceInfo::max_work_item_sizes> : Answers<std::vector<std::size_t>> {};
template <> struct InfoTraits<DeviceInfo::available> : Answers<bool> {};
template <> struct InfoTraits<DeviceInfo::compiler_available> : Answers<bool> {};
template <> struct InfoTraits<DeviceInfo::linker_available> : Answers<bool> {};
template <> struct InfoTraits<DeviceInfo::image_support> : Answers<bool> {};
template <> struct InfoTraits<DeviceInfo::endian_little> : Answers<bool> {};
template <> struct InfoTraits<DeviceInfo::error_correction_support> : Answers<bool> {};
template <> struct InfoTraits<DeviceInfo::host_unified_memory> : Answers<bool> {};
template <> struct InfoTraits<DeviceInfo::type> : Answers<DeviceType> {};
template <> struct InfoTraits<DeviceInfo::single_fp_config> : Answers<DeviceFpConfig> {};
template <> struct InfoTraits<DeviceInfo::double_fp_config> : Answers<DeviceFpConfig> {};
// clang-format on

}  // namespace clade::detail
