#include "program/native_program.hpp"

#include "base/immortal.hpp"
#include "device/device_state.hpp"
#include "device/query.hpp"
#include "program/build_log.hpp"

#include <algorithm>
#include <thread>

namespace clade::detail {
namespace {

bool failed_for_argument_info(raw::cl_program program, std::span<const Device> devices) {
  const std::string_view sign = driver_of(devices.front()).log.argument_info_failure;
  return !sign.empty() &&
         join_logs(read_build_logs(program, devices)).find(sign) != std::string::npos;
}

/// The place of a device in a program's list, or the list's size. PoCL 3 lists a sub-device's root.
std::size_t place_among(const std::vector<raw::cl_device_id>& owners, raw::cl_device_id device) {
  while (device != nullptr && std::ranges::find(owners, device) == owners.end()) {
    device = query<raw::cl_device_id>(raw::get_device_info, device, raw::DeviceInfo::parent_device);
  }
  return static_cast<std::size_t>(std::ranges::find(owners, device) - owners.begin());
}

}  // namespace

std::unique_lock<std::mutex> lock_compiler(const std::vector<Device>& devices) {
  struct Compiler {
    std::mutex mutex;
  };
  if (!driver_of(devices.front()).compiler_needs_lock) return {};
  return std::unique_lock(immortal<Compiler>().mutex);
}

std::size_t most_compilers() { return std::clamp(std::thread::hardware_concurrency(), 1U, 8U); }

Owned<raw::cl_program> create_from_text(const Context& context, const std::string& text) {
  const char* start = text.c_str();
  const std::size_t length = text.size();
  Status status{};
  Owned<raw::cl_program> program(
      raw::create_program_with_source(context.native(), 1, &start, &length, &status));
  raw::check(status, "create a program from {} bytes of source", length);
  return program;
}

Owned<raw::cl_program> create_from_binaries(const Context& context, std::span<const Device> devices,
                                            std::span<const std::string> binaries) {
  const std::vector<raw::cl_device_id> targets = natives_of(devices);
  std::vector<std::size_t> sizes;
  std::vector<const unsigned char*> starts;
  for (const std::string& binary : binaries) {
    sizes.push_back(binary.size());
    starts.push_back(reinterpret_cast<const unsigned char*>(binary.data()));
  }
  Status status{};
  Owned<raw::cl_program> program(raw::create_program_with_binary(
      context.native(), static_cast<std::uint32_t>(targets.size()), targets.data(), sizes.data(),
      starts.data(), nullptr, &status));
  raw::check(status, "create a program from a binary for \"{}\"", devices.front().name());
  return program;
}

std::vector<std::string> read_binaries(raw::cl_program program, std::span<const Device> devices) {
  // PoCL makes a program's binary when first asked, and without a lock of its own.
  struct BinaryReader {
    std::mutex mutex;
  };
  const std::scoped_lock lock(immortal<BinaryReader>().mutex);
  // The answers are in the order of the program's own devices, built for or not.
  const auto owners = query<std::vector<raw::cl_device_id>>(raw::get_program_info, program,
                                                            raw::ProgramInfo::devices);
  std::vector<std::size_t> sizes(owners.size());
  raw::check(raw::get_program_info(program, raw::ProgramInfo::binary_sizes,
                                   sizes.size() * sizeof(std::size_t), sizes.data(), nullptr),
             "read the size of a program's binary");
  std::vector<std::string> all(owners.size());
  std::vector<char*> starts;
  for (std::size_t index = 0; index < all.size(); ++index) {
    all[index].resize(sizes[index]);
    starts.push_back(all[index].data());
  }
  raw::check(
      raw::get_program_info(program, raw::ProgramInfo::binaries, starts.size() * sizeof(char*),
                            static_cast<void*>(starts.data()), nullptr),
      "read a program's binary");

  std::vector<std::string> binaries;
  for (const Device& device : devices) {
    const std::size_t index = place_among(owners, device.native());
    binaries.push_back(index < all.size() ? all[index] : std::string());
  }
  return binaries;
}

void check_build(Status status, std::string_view action, raw::cl_program program,
                 std::span<const Device> devices, const CompilerInput& input) {
  if (status == Status::success) return;
  std::string message = fmt::format("{} for \"{}\"", action, devices.front().name());
  switch (status) {
    case Status::build_program_failure:
    case Status::compile_program_failure:
    case Status::link_program_failure: message += ':'; break;
    case Status::invalid_build_options:
    case Status::invalid_compiler_options:
    case Status::invalid_linker_options:
      message += fmt::format(": the driver refuses the options \"{}\"", input.options);
      break;
    default: raw::throw_status(status, message);
  }
  std::vector<DeviceLog> logs;
  if (program != nullptr) logs = read_build_logs(program, devices, input.map);
  const std::string log = join_logs(logs);
  message += '\n' + (log.empty() ? "the driver gives no log" : log);
  throw BuildError(message, status, std::move(logs));
}

void compile_object(raw::cl_program program, std::span<const Device> devices,
                    const CompilerInput& input, std::string_view action) {
  const std::vector<raw::cl_device_id> targets = natives_of(devices);
  const Status status =
      raw::compile_program(program, static_cast<std::uint32_t>(targets.size()), targets.data(),
                           input.options.c_str(), 0, nullptr, nullptr, nullptr, nullptr);
  check_build(status, action, program, devices, input);
}

Owned<raw::cl_program> link_objects(const Context& context, std::span<const Device> devices,
                                    std::span<const raw::cl_program> objects,
                                    const std::string& options) {
  const std::vector<raw::cl_device_id> targets = natives_of(devices);
  Status status{};
  // With any options, even empty ones, PoCL withholds the parameters of the kernels.
  Owned<raw::cl_program> linked(raw::link_program(
      context.native(), static_cast<std::uint32_t>(targets.size()), targets.data(),
      options.empty() ? nullptr : options.c_str(), static_cast<std::uint32_t>(objects.size()),
      objects.data(), nullptr, nullptr, &status));
  check_build(status, fmt::format("link {} programs", objects.size()), linked.get(), devices,
              {.text = {}, .options = options});
  return linked;
}

bool run_compiler(raw::cl_program program, std::span<const Device> devices,
                  const CompilerInput& input, std::string_view label) {
  const std::vector<raw::cl_device_id> targets = natives_of(devices);
  const auto build = [&](const char* options) {
    return raw::build_program(program, static_cast<std::uint32_t>(targets.size()), targets.data(),
                              options, nullptr, nullptr);
  };
  Status status = build(input.options.empty() ? nullptr : input.options.c_str());
  const bool tripped = status == Status::build_program_failure &&
                       input.options.starts_with(keep_argument_info) &&
                       failed_for_argument_info(program, devices);
  if (tripped) status = build(input.options.c_str() + std::string_view(keep_argument_info).size());
  check_build(status, fmt::format("build {}", label), program, devices, input);
  return !tripped;
}

}  // namespace clade::detail
