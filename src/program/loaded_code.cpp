#include "program/loaded_code.hpp"

#include <clade/raw/generated/extension_functions.hpp>

#include "device/context_state.hpp"
#include "device/device_state.hpp"
#include "device/feature.hpp"
#include "program/binary_file.hpp"
#include "program/native_program.hpp"
#include "program/program_state.hpp"
#include "program/spirv.hpp"

#include <fmt/format.h>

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

}  // namespace clade
