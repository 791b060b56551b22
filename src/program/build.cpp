#include "program/build.hpp"

#include "base/counters.hpp"
#include "device/context_state.hpp"
#include "device/device_state.hpp"
#include "device/query.hpp"

namespace clade::detail {
namespace {

void run_compiler(const ProgramState& program, raw::cl_program native,
                  const std::vector<Device>& devices, const std::string& options) {
  const std::vector<raw::cl_device_id> targets = natives_of(devices);
  const Status status = raw::build_program(native, static_cast<std::uint32_t>(targets.size()),
                                           targets.data(), options.c_str(), nullptr, nullptr);
  if (status == Status::success) return;

  const std::string action =
      fmt::format("build {} for \"{}\"", program.label(), devices.front().name());
  if (status == Status::build_program_failure) {
    throw BuildError(fmt::format("{}:\n{}", action, read_build_log(native, devices)));
  }
  if (status == Status::invalid_build_options) {
    throw BuildError(fmt::format("{}: the driver refuses the options \"{}\"\n{}", action, options,
                                 read_build_log(native, devices)),
                     status);
  }
  raw::throw_status(status, action);
}

Owned<raw::cl_program> compile(const ProgramState& program, const std::vector<Device>& devices,
                               const BuildOptions& options) {
  if (!program.source) {
    run_compiler(program, program.initial.get(), devices, options_with_defines(options));
    return adopted(retained(program.initial.get()));
  }
  const CompilerInput input = assemble(*program.source, options);
  Owned<raw::cl_program> native = create_from_text(program.context, input.text);
  run_compiler(program, native.get(), devices, input.options);
  return native;
}

}  // namespace

Owned<raw::cl_program> create_from_text(const Context& context, const std::string& text) {
  const char* start = text.c_str();
  const std::size_t length = text.size();
  Status status{};
  Owned<raw::cl_program> program(
      raw::create_program_with_source(context.native(), 1, &start, &length, &status));
  raw::check(status, "create a program from {} bytes of source", length);
  return program;
}

void build_program(ProgramState& program, const std::vector<Device>& devices,
                   const BuildOptions& options) {
  const std::string action = "build " + program.label();
  if (devices.empty()) throw ArgumentError(action + ": the list of devices is empty");
  for (const Device& device : devices) require_member(program.context, device, action);

  const std::scoped_lock lock(program.building);
  program.set_executable(
      std::make_shared<Executable>(program.context, compile(program, devices, options), devices));
  live_counters.builds.fetch_add(1, std::memory_order_relaxed);
}

std::string read_build_log(raw::cl_program program, const std::vector<Device>& devices) {
  std::string text;
  for (const Device& device : devices) {
    const auto log = query<std::string>(raw::get_program_build_info, program, device.native(),
                                        raw::ProgramBuildInfo::log);
    if (log.empty()) continue;
    if (!text.empty()) text += '\n';
    if (devices.size() > 1) text += fmt::format("On \"{}\":\n", device.name());
    text += log;
  }
  return text;
}

}  // namespace clade::detail
