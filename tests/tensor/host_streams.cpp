#include "host_streams.hpp"

#include <clade/tensor/creation.hpp>
#include <clade/tensor/eval.hpp>

#include <cstring>
#include <string_view>
#include <thread>

namespace clade::test {
namespace {

// What the stub's handles point to.
struct StubDevice {
  DeviceFpConfig doubles;
  std::string_view extensions;
};

StubDevice full_device{DeviceFpConfig::inf_nan, "cl_khr_fp64 cl_khr_int64_base_atomics"};
StubDevice bare_device{{}, ""};

// A query that the stub knows nothing about is answered with zeros, or with an empty list.
Status stub_answer(const void* answer, std::size_t bytes, std::size_t capacity, void* value,
                   std::size_t* size) {
  if (size != nullptr) *size = bytes;
  if (value == nullptr) return Status::success;
  if (capacity < bytes) return Status::invalid_value;
  std::memset(value, 0, capacity);
  std::memcpy(value, answer, bytes);
  return Status::success;
}

Status stub_device_info(raw::cl_device_id native, DeviceInfo query, std::size_t capacity,
                        void* value, std::size_t* size) {
  const StubDevice& device = *reinterpret_cast<const StubDevice*>(native);
  const auto number = [&](const auto& answer) {
    return stub_answer(&answer, sizeof answer, capacity, value, size);
  };
  const auto text = [&](std::string_view answer) {
    return stub_answer(answer.data(), answer.size() + 1, capacity, value, size);
  };
  switch (query) {
    case DeviceInfo::platform: return number(native);
    case DeviceInfo::type: return number(DeviceType::cpu);
    case DeviceInfo::version: return text("OpenCL 1.2 stub");
    case DeviceInfo::extensions: return text(device.extensions);
    case DeviceInfo::double_fp_config: return number(device.doubles);
    case DeviceInfo::global_mem_size: return number(std::uint64_t{1} << 30U);
    default: return stub_answer("", 0, capacity, value, size);
  }
}

template <class Handle>
Handle stub_handle(Status* status) {
  *status = Status::success;
  return reinterpret_cast<Handle>(&bare_device);
}

template <raw::Command Which, class Handle>
Status pass_on_unless_stub(Handle handle) {
  const void* const object = handle;
  if (object == &full_device || object == &bare_device) return Status::success;
  return raw::system_table().get<Which>()(handle);
}

raw::Table stub_table() {
  using enum raw::Command;
  raw::Table table;
  // Background threads may still be watching an earlier test's commands, and release their objects.
  for (const raw::Command command : {get_event_info, wait_for_events, release_event,
                                     release_mem_object, release_kernel, release_program}) {
    table.set_address(command, raw::system_table().address(command));
  }
  table.set<get_device_info>(stub_device_info);
  table.set<get_platform_info>(
      [](auto, auto, std::size_t capacity, void* value, std::size_t* size) {
        return stub_answer("", 1, capacity, value, size);
      });
  table.set<create_context>([](auto, auto, auto, auto, auto, Status* status) {
    return stub_handle<raw::cl_context>(status);
  });
  table.set<create_command_queue>(
      [](auto, auto, auto, Status* status) { return stub_handle<raw::cl_command_queue>(status); });
  table.set<finish>(pass_on_unless_stub<finish>);
  table.set<release_command_queue>(pass_on_unless_stub<release_command_queue>);
  table.set<release_context>(pass_on_unless_stub<release_context>);
  table.set<release_device>(pass_on_unless_stub<release_device>);
  return table;
}

Stream stub_stream(StubDevice& device) {
  Stream stream(Device::adopt(reinterpret_cast<raw::cl_device_id>(&device)));
  // A stream asks for its device's limits when it first looks at a graph.
  static_cast<void>(explain(zeros({0}, stream)));
  return stream;
}

}  // namespace

DriverlessStreams::DriverlessStreams()
    : table_(stub_table()),
      full_(stub_stream(full_device)),
      bare_(stub_stream(bare_device)),
      counter_([this, thread = std::this_thread::get_id()](raw::Command /*command*/) {
        if (std::this_thread::get_id() == thread) ++calls_;
        return Status::success;
      }) {}

}  // namespace clade::test
