// Generated from the Khronos OpenCL registry by tools/generator. Do not edit.

#pragma once

#include <clade/raw/flags.hpp>

#include <cstdint>
#include <string>

namespace clade::raw {

/// The values of `cl_addressing_mode`.
enum class AddressingMode : std::uint32_t {
  none = 0x1130,
  clamp_to_edge = 0x1131,
  clamp = 0x1132,
  repeat = 0x1133,
  mirrored_repeat = 0x1134,
};
[[nodiscard]] std::string to_string(AddressingMode value);

/// The values of `cl_buffer_create_type`.
enum class BufferCreateType : std::uint32_t {
  region = 0x1220,
};
[[nodiscard]] std::string to_string(BufferCreateType value);

/// The values of `cl_channel_order`.
enum class ChannelOrder : std::uint32_t {
  r = 0x10B0,
  a = 0x10B1,
  rg = 0x10B2,
  ra = 0x10B3,
  rgb = 0x10B4,
  rgba = 0x10B5,
  bgra = 0x10B6,
  argb = 0x10B7,
  intensity = 0x10B8,
  luminance = 0x10B9,
  rx = 0x10BA,
  rgx = 0x10BB,
  rgbx = 0x10BC,
  depth = 0x10BD,
  srgb = 0x10BF,
  srgbx = 0x10C0,
  srgba = 0x10C1,
  sbgra = 0x10C2,
  abgr = 0x10C3,
  depth_stencil = 0x10BE,
  yuyv_intel = 0x4076,
  uyvy_intel = 0x4077,
  yvyu_intel = 0x4078,
  vyuy_intel = 0x4079,
  nv21_img = 0x40D0,
  yv12_img = 0x40D1,
  nv12_intel = 0x410E,
};
[[nodiscard]] std::string to_string(ChannelOrder value);

/// The values of `cl_channel_type`.
enum class ChannelType : std::uint32_t {
  snorm_int8 = 0x10D0,
  snorm_int16 = 0x10D1,
  unorm_int8 = 0x10D2,
  unorm_int16 = 0x10D3,
  unorm_short_565 = 0x10D4,
  unorm_short_555 = 0x10D5,
  unorm_int_101010 = 0x10D6,
  signed_int8 = 0x10D7,
  signed_int16 = 0x10D8,
  signed_int32 = 0x10D9,
  unsigned_int8 = 0x10DA,
  unsigned_int16 = 0x10DB,
  unsigned_int32 = 0x10DC,
  half_float = 0x10DD,
  float_ = 0x10DE,
  unorm_int_101010_2 = 0x10E0,
  unorm_int24 = 0x10DF,
  unorm_int10x6_ext = 0x10E1,
  unsigned_int_raw10_ext = 0x10E3,
  unsigned_int_raw12_ext = 0x10E4,
  unorm_int_2_101010_ext = 0x10E5,
  unsigned_int10x6_ext = 0x10E6,
  unsigned_int12x4_ext = 0x10E7,
  unsigned_int14x2_ext = 0x10E8,
  unorm_int12x4_ext = 0x10E9,
  unorm_int14x2_ext = 0x10EA,
};
[[nodiscard]] std::string to_string(ChannelType value);

/// The values of `cl_filter_mode`.
enum class FilterMode : std::uint32_t {
  nearest = 0x1140,
  linear = 0x1141,
};
[[nodiscard]] std::string to_string(FilterMode value);

/// The values of `cl_image_info`.
enum class ImageInfo : std::uint32_t {
  format = 0x1110,
  element_size = 0x1111,
  row_pitch = 0x1112,
  slice_pitch = 0x1113,
  width = 0x1114,
  height = 0x1115,
  depth = 0x1116,
  array_size = 0x1117,
  buffer = 0x1118,
  num_mip_levels = 0x1119,
  num_samples = 0x111A,
  dx9_media_plane_khr = 0x202A,
  d3d10_subresource_khr = 0x4016,
  d3d11_subresource_khr = 0x401F,
  dx9_plane_intel = 0x4075,
  va_api_plane_intel = 0x4099,
};
[[nodiscard]] std::string to_string(ImageInfo value);

/// The bits of `cl_map_flags`.
enum class MapFlags : std::uint64_t {
  read = 1,
  write = 2,
  write_invalidate_region = 4,
};
template <>
inline constexpr bool is_flag_set<MapFlags> = true;
[[nodiscard]] std::string to_string(MapFlags value);

/// The bits of `cl_mem_flags`.
enum class MemFlags : std::uint64_t {
  read_write = 1,
  write_only = 2,
  read_only = 4,
  use_host_ptr = 8,
  alloc_host_ptr = 0x10,
  copy_host_ptr = 0x20,
  host_write_only = 0x80,
  host_read_only = 0x100,
  host_no_access = 0x200,
  svm_fine_grain_buffer = 0x400,
  svm_atomics = 0x800,
  kernel_read_and_write = 0x1000,
  immutable_ext = 0x40,
  force_host_memory_intel = 0x100000,
  reserved21_intel = 0x200000,
  reserved22_intel = 0x400000,
  no_access_intel = 0x1000000,
  access_flags_unrestricted_intel = 0x2000000,
  use_uncached_cpu_memory_img = 0x4000000,
  use_cached_cpu_memory_img = 0x8000000,
  use_gralloc_ptr_img = 0x10000000,
  ext_host_ptr_qcom = 0x20000000,
  reserved0_arm = 0x100000000,
  reserved1_arm = 0x200000000,
  reserved2_arm = 0x400000000,
  reserved3_arm = 0x800000000,
  protected_alloc_arm = 0x1000000000,
  reserved0_qcom = 0x2000000000,
  reserved1_qcom = 0x4000000000,
  reserved2_qcom = 0x8000000000,
  reserved3_qcom = 0x10000000000,
};
template <>
inline constexpr bool is_flag_set<MemFlags> = true;
[[nodiscard]] std::string to_string(MemFlags value);

/// The values of `cl_mem_info`.
enum class MemInfo : std::uint32_t {
  type = 0x1100,
  flags = 0x1101,
  size = 0x1102,
  host_ptr = 0x1103,
  map_count = 0x1104,
  reference_count = 0x1105,
  context = 0x1106,
  associated_memobject = 0x1107,
  offset = 0x1108,
  uses_svm_pointer = 0x1109,
  properties = 0x110A,
  dx9_media_adapter_type_khr = 0x2028,
  dx9_media_surface_info_khr = 0x2029,
  d3d10_resource_khr = 0x4015,
  d3d11_resource_khr = 0x401E,
  dx9_resource_intel = 0x4027,
  dx9_shared_handle_intel = 0x4074,
  va_api_media_surface_intel = 0x4098,
  uses_svm_pointer_arm = 0x40B7,
  device_address_ext = 0x5001,
};
[[nodiscard]] std::string to_string(MemInfo value);

/// The bits of `cl_mem_migration_flags`.
enum class MemMigrationFlags : std::uint64_t {
  host = 1,
  content_undefined = 2,
};
template <>
inline constexpr bool is_flag_set<MemMigrationFlags> = true;
[[nodiscard]] std::string to_string(MemMigrationFlags value);

/// The values of `cl_mem_object_type`.
enum class MemObjectType : std::uint32_t {
  buffer = 0x10F0,
  image2d = 0x10F1,
  image3d = 0x10F2,
  image2d_array = 0x10F3,
  image1d = 0x10F4,
  image1d_array = 0x10F5,
  image1d_buffer = 0x10F6,
  pipe = 0x10F7,
};
[[nodiscard]] std::string to_string(MemObjectType value);

/// The tags of `cl_mem_properties`.
enum class MemProperty : std::uint64_t {
  device_handle_list_end_khr = 0,
  device_handle_list_khr = 0x2051,
  alloc_flags_img = 0x40D7,
  locally_uncached_resource_intel = 0x4218,
  device_id_intel = 0x4219,
  device_private_address_ext = 0x5000,
};
[[nodiscard]] std::string to_string(MemProperty value);

/// The values of `cl_pipe_info`.
enum class PipeInfo : std::uint32_t {
  packet_size = 0x1120,
  max_packets = 0x1121,
  properties = 0x1122,
};
[[nodiscard]] std::string to_string(PipeInfo value);

/// The values of `cl_sampler_info`.
enum class SamplerInfo : std::uint32_t {
  reference_count = 0x1150,
  context = 0x1151,
  normalized_coords = 0x1152,
  addressing_mode = 0x1153,
  filter_mode = 0x1154,
  mip_filter_mode = 0x1155,
  lod_min = 0x1156,
  lod_max = 0x1157,
  properties = 0x1158,
};
[[nodiscard]] std::string to_string(SamplerInfo value);

/// The tags of `cl_sampler_properties`.
enum class SamplerProperty : std::uint64_t {
  normalized_coords = 0x1152,
  addressing_mode = 0x1153,
  filter_mode = 0x1154,
  mip_filter_mode_khr = 0x1155,
  lod_min_khr = 0x1156,
  lod_max_khr = 0x1157,
};
[[nodiscard]] std::string to_string(SamplerProperty value);

}  // namespace clade::raw
