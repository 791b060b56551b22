#include "streams.hpp"

#include <clade/base/counters.hpp>

#include "ops/executor.hpp"
#include "support/devices.hpp"
#include "support/fake_driver.hpp"

namespace clade::test {

Stream stream_for(const std::function<void(compiler::Target&)>& edit) {
  Stream stream(shared_context());
  ops::edit_hardware(stream, [&](ops::Hardware& hardware) { edit(hardware.target); });
  return stream;
}

const Stream& stream_of(compiler::Family family) {
  static const Stream cpu =
      stream_for([](compiler::Target& target) { target.family = compiler::Family::cpu; });
  static const Stream gpu = stream_for([](compiler::Target& target) {
    target.family = compiler::Family::gpu;
    // A CPU's few cores would never have rows split.
    target.device_width = std::max<std::int64_t>(target.device_width, 8);
  });
  return family == compiler::Family::cpu ? cpu : gpu;
}

const Stream& stream_without_doubles() {
  static const Stream stream = [] {
    const FakeDriver driver;
    FakeDriver::answer_text(DeviceInfo::extensions, "");
    FakeDriver::answer(DeviceInfo::double_fp_config, raw::DeviceFpConfig{});
    const Device device = default_device();
    EXPECT_FALSE(device.supports(Feature::fp64));
    return Stream(device);
  }();
  return stream;
}

std::uint64_t count_launches(const std::function<void()>& work) {
  const std::uint64_t before = counters().launches;
  work();
  return counters().launches - before;
}

std::uint64_t count_builds(const std::function<void()>& work) {
  const std::uint64_t before = counters().builds;
  work();
  return counters().builds - before;
}

CLADE_PARAMETER_LABELS("CpuEmitter", cpu_kernels);
CLADE_PARAMETER_LABELS("GpuEmitter", gpu_kernels);

std::string family_name(const testing::TestParamInfo<compiler::Family>& info) {
  return info.param == compiler::Family::cpu ? "CpuEmitter" : "GpuEmitter";
}

}  // namespace clade::test
