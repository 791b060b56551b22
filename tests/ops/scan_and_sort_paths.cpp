#include "scan_and_sort_paths.hpp"

#include <array>
#include <map>

#include "ops/executor.hpp"

namespace clade::test {
namespace {

// A CPU runs each group that it has started on a thread of its own, so these are enough there.
constexpr std::string_view look_back_in_plain_c = R"(
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#define publish_uint(address, word) atomic_xchg((global uint*)(address), (uint)(word))
#define publish_ulong(address, word) atom_xchg((global ulong*)(address), (ulong)(word))
#define peek_uint(address) atomic_add((global uint*)(address), 0u)
#define peek_ulong(address) atom_add((global ulong*)(address), 0ul)
#define fail_launch()
)";

std::int64_t group_limit_of(Path path) { return path == Path::one_item ? 1 : 48; }

void take_path(ops::Hardware& hardware, Path path) {
  if (path == Path::native) return;
  hardware.target.family = path == Path::cpu ? compiler::Family::cpu : compiler::Family::gpu;
  hardware.target.max_group_size = group_limit_of(path);
  hardware.target.device_width = 3;
  hardware.target.local_bytes = 32768;
  hardware.target.cache_bytes = 1 << 18;
  hardware.vendor = hardware.architecture = hardware.device = "test";
  hardware.probed = {{ops::Ptx::warp, false}, {ops::Ptx::look_back, path == Path::looking_back}};
  if (!hardware.target.inline_ptx) hardware.ptx_source = look_back_in_plain_c;
}

}  // namespace

const Stream& stream_on(Path path) {
  static std::map<Path, Stream> streams;
  const auto [entry, is_new] = streams.try_emplace(path, shared_context());
  if (is_new)
    ops::edit_hardware(entry->second, [&](ops::Hardware& found) { take_path(found, path); });
  return entry->second;
}

void OnPath::SetUp() {
  const Device device = stream().device();
  const bool groups_progress =
      (device.is_cpu() && !on_oclgrind()) || ops::hardware_of(device).target.inline_ptx;
  if (GetParam() == Path::looking_back && !groups_progress) {
    GTEST_SKIP() << "groups may not wait for each other on this device";
  }
}

void OnPath::TearDown() {
  if (GetParam() == Path::native) return;
  EXPECT_LE(GroupWatch::largest(), static_cast<std::size_t>(group_limit_of(GetParam())));
}

CLADE_PARAMETER_LABELS("Cpu", cpu_kernels);
CLADE_PARAMETER_LABELS("Portable", gpu_kernels);
CLADE_PARAMETER_LABELS("LookingBack", gpu_kernels);
CLADE_PARAMETER_LABELS("OneItem", gpu_kernels);

std::string path_name(const testing::TestParamInfo<Path>& info) {
  constexpr std::array names{"Native", "Cpu", "Portable", "LookingBack", "OneItem"};
  return names.at(static_cast<std::size_t>(info.param));
}

}  // namespace clade::test
