#include "program/loaded_code.hpp"

#include <clade/raw/generated/extension_functions.hpp>

#include "base/text.hpp"
#include "device/context_state.hpp"
#include "device/device_state.hpp"
#include "device/feature.hpp"
#include "program/binary_file.hpp"
#include "program/native_program.hpp"
#include "program/program_state.hpp"
#include "program/spirv.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace clade {
namespace {

using detail::LoadedCode;

detail::Owned<raw::cl_program> create_from_spirv(const Context& context,
                                                 std::span<const std::uint32_t> words) {
  const Device device = context.device();
  Status status{};
  detail::Owned<raw::cl_program> program(
      device.version() >= Version{2, 1}
          ? raw::create_program_with_il(context.native(), words.data(), words.size_bytes(), &status)
          : raw::Extensions(device.platform().native())
                .create_program_with_il_khr(context.native(), words.data(), words.size_bytes(),
                                            &status));
  raw::check(status, "create a program from {} bytes of SPIR-V", words.size_bytes());
  return program;
}

Program program_of_loaded(const Context& context, LoadedCode code, Origin origin) {
  auto program = detail::make_handle<Program, detail::ProgramState>(
      context, create_from_loaded(context, code), std::nullopt, origin);
  detail::state_of(program).loaded = std::move(code);
  return program;
}

void add_binary(LoadedCode& code, const Device& device, std::span<const std::byte> bytes) {
  detail::ProgramBinary binary = detail::unpack_binary(bytes);
  code.devices.push_back(device);
  code.binaries.push_back(std::move(binary.code));
  if (!binary.signatures.empty()) code.signatures = std::move(binary.signatures);
}

void require_built_in_kernels(const Device& device, const std::vector<std::string>& names) {
  const auto offered = detail::sorted_list(device.info<DeviceInfo::built_in_kernels>(), ';');
  for (const std::string& name : names) {
    if (std::ranges::binary_search(offered, name)) continue;
    throw Unsupported(
        fmt::format(R"(use built-in kernel "{}": "{}" has {})", name, device.name(),
                    offered.empty() ? "none" : fmt::format("only {}", fmt::join(offered, ", "))),
        Status::invalid_value);
  }
}

}  // namespace

void detail::set_constant(raw::cl_program program, std::uint32_t id,
                          std::span<const std::byte> value) {
  const Status status =
      raw::set_program_specialization_constant(program, id, value.size(), value.data());
  if (status == Status::invalid_spec_id || status == Status::invalid_value) {
    throw ArgumentError(fmt::format("specialize constant {}: the module has none of that id and of "
                                    "{} bytes",
                                    id, value.size()),
                        status);
  }
  raw::check(status, "specialize constant {}", id);
}

detail::Owned<raw::cl_program> detail::create_from_loaded(const Context& context,
                                                          const LoadedCode& code) {
  if (code.spirv.empty()) return create_from_binaries(context, code.devices, code.binaries);
  Owned<raw::cl_program> program = create_from_spirv(context, code.spirv);
  for (const auto& [id, value] : code.constants) set_constant(program.get(), id, value);
  return program;
}

Program Program::from_binary(const Context& context, std::span<const std::byte> binary,
                             Origin origin) {
  LoadedCode code;
  for (const Device& device : context.devices()) add_binary(code, device, binary);
  return program_of_loaded(context, std::move(code), origin);
}

Program Program::from_binaries(const Context& context, const std::vector<Device>& devices,
                               const std::vector<std::vector<std::byte>>& binaries, Origin origin) {
  constexpr std::string_view action = "create a program from binaries";
  if (devices.empty() || devices.size() != binaries.size()) {
    throw ArgumentError(fmt::format("{}: it needs one for each device, but got {} for {}", action,
                                    binaries.size(), devices.size()));
  }
  LoadedCode code;
  for (std::size_t index = 0; index < devices.size(); ++index) {
    detail::require_member(context, devices[index], action);
    add_binary(code, devices[index], binaries[index]);
  }
  return program_of_loaded(context, std::move(code), origin);
}

Program Program::from_il(const Context& context, std::span<const std::byte> spirv, Origin origin) {
  detail::require(context, Feature::spirv, "create a program from SPIR-V");
  return program_of_loaded(context, {.spirv = detail::read_spirv(spirv)}, origin);
}

Program Program::from_built_in_kernels(const Context& context, const Device& device,
                                       const std::vector<std::string>& names, Origin origin) {
  constexpr std::string_view action = "create a program of built-in kernels";
  detail::require_member(context, device, action);
  if (names.empty()) throw ArgumentError(fmt::format("{}: the list of names is empty", action));
  require_built_in_kernels(device, names);
  raw::cl_device_id target = device.native();
  Status status{};
  detail::Owned<raw::cl_program> native(raw::create_program_with_built_in_kernels(
      context.native(), 1, &target, fmt::to_string(fmt::join(names, ";")).c_str(), &status));
  raw::check(status, "{}", action);
  // OpenCL says that such a program cannot be built, but PoCL needs it to be.
  status = raw::build_program(native.get(), 1, &target, "", nullptr, nullptr);
  if (status != Status::invalid_operation)
    detail::check_build(status, action, native.get(), {&device, 1}, {});

  auto executable = std::make_shared<detail::Executable>(
      context, detail::adopted(detail::retained(native.get())), std::vector{device});
  auto program = detail::make_handle<Program, detail::ProgramState>(context, std::move(native),
                                                                    std::nullopt, origin);
  detail::state_of(program).set_executable(std::move(executable));
  return program;
}

void Program::specialize_bytes(std::uint32_t id, std::span<const std::byte> value) const {
  detail::ProgramState& state = detail::state_of(*this);
  const std::string action = fmt::format("specialize constant {}", id);
  detail::require(state.context, Feature::specialization_constants, action);
  const std::scoped_lock lock(state.building);
  if (!state.loaded || state.loaded->spirv.empty()) {
    throw ArgumentError(action + ": the program is not from SPIR-V; use BuildOptions::define",
                        Status::invalid_program);
  }
  detail::set_constant(state.initial.get(), id, value);
  state.loaded->constants[id].assign(value.begin(), value.end());
}

std::vector<std::byte> Program::binary(const Device& device) const {
  const detail::ProgramState& state = detail::state_of(*this);
  const std::shared_ptr<detail::Executable> built = state.executable();
  const std::string action = fmt::format("read the binary of {}", state.label());
  detail::require_member(state.context, device, action);
  std::string code;
  // Some drivers compile, or crash, when asked for the binary of a program that is only source.
  if (built || info<ProgramBuildInfo::binary_type>(device) != ProgramBinaryType::none) {
    code = detail::read_binaries(built ? built->native() : state.initial.get(), {&device, 1}).at(0);
  }
  if (code.empty()) {
    throw Error(fmt::format("{}: it has not been built for \"{}\"", action, device.name()),
                Status::invalid_program_executable);
  }
  std::vector<Signature> signatures;
  if (built) signatures = built->declared_signatures();
  // Whoever loads it has no source to ask what a typedef stands for.
  for (Signature& signature : signatures) built->resolve_types(signature);
  return detail::pack_binary({std::move(code), std::move(signatures)});
}

std::vector<std::byte> Program::binary() const { return binary(context().device()); }

std::vector<std::vector<std::byte>> Program::driver_binaries() const {
  std::vector<std::vector<std::byte>> binaries;
  for (const std::string& code : detail::read_binaries(native(), info<ProgramInfo::devices>())) {
    const auto bytes = std::as_bytes(std::span(code));
    binaries.emplace_back(bytes.begin(), bytes.end());
  }
  return binaries;
}

}  // namespace clade
