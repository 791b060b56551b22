#include <clade/program/program.hpp>

#include "device/device_state.hpp"
#include "device/feature.hpp"
#include "program/device_macros.hpp"
#include "program/native_program.hpp"
#include "program/program_state.hpp"

#include <fmt/format.h>

namespace clade {
namespace {

void require_linker(const Context& context, std::string_view action) {
  for (const Device& device : context.devices()) detail::require(device, Feature::linker, action);
}

std::vector<raw::cl_program> linkable_natives(const std::vector<Program>& parts) {
  if (parts.empty()) throw ArgumentError("link: the list of programs is empty");
  std::vector<raw::cl_program> natives;
  for (const Program& part : parts) {
    const std::string action = fmt::format("link: program {} of the list", natives.size());
    if (part.context() != parts.front().context()) {
      throw ArgumentError(action + " is from another context", Status::invalid_context);
    }
    const auto type = part.info<ProgramBuildInfo::binary_type>(part.context().device());
    if (type != ProgramBinaryType::compiled_object && type != ProgramBinaryType::library) {
      throw ArgumentError(action + " is neither a library nor what compile() returned",
                          Status::invalid_program);
    }
    natives.push_back(part.native());
  }
  return natives;
}

detail::Owned<raw::cl_program> link_natives(const std::vector<Program>& parts,
                                            const std::string& options) {
  const std::vector<raw::cl_program> natives = linkable_natives(parts);
  const Context context = parts.front().context();
  require_linker(context, "link");
  const std::vector<Device> devices = context.devices();
  const auto compiler_lock = detail::lock_compiler(devices);
  return detail::link_objects(context, devices, natives, options);
}

std::vector<detail::CompiledUnit> units_of(const std::vector<Program>& parts) {
  std::vector<detail::CompiledUnit> all;
  for (const Program& part : parts) {
    const std::vector<detail::CompiledUnit>& units = detail::state_of(part).units;
    if (units.empty()) return {};
    all.insert(all.end(), units.begin(), units.end());
  }
  return all;
}

}  // namespace

Program Program::compile(const BuildOptions& options, Origin origin) const {
  detail::ProgramState& state = detail::state_of(*this);
  const std::string action = "compile " + state.label();
  require_linker(state.context, action);

  detail::CompilerInput input;
  detail::Owned<raw::cl_program> object;
  if (state.source) {
    input = with_device_macros(assemble(*state.source, options), state.context.devices());
    object = detail::create_from_text(state.context, input.text);
  } else {
    input.options = detail::options_with_defines(options);
    const std::scoped_lock lock(state.building);
    object = state.unbuilt_native();
  }
  const std::vector<Device> devices = state.context.devices();
  const auto compiler_lock = detail::lock_compiler(devices);
  compile_object(object.get(), devices, input, action);
  auto program = detail::make_handle<Program, detail::ProgramState>(
      state.context, std::move(object), std::nullopt, origin);
  if (state.source) {
    detail::ProgramState& compiled = detail::state_of(program);
    compiled.units.push_back({std::make_shared<const detail::CompilerInput>(std::move(input)),
                              detail::adopted(detail::retained(compiled.initial.get()))});
  }
  return program;
}

Program Program::link(const std::vector<Program>& parts, const std::string& options,
                      Origin origin) {
  auto linked = link_natives(parts, options);
  const Context context = parts.front().context();
  auto executable = detail::find_executable(context, linked.get(), units_of(parts));
  auto program = detail::make_handle<Program, detail::ProgramState>(context, std::move(linked),
                                                                    std::nullopt, origin);
  detail::state_of(program).units = units_of(parts);
  detail::state_of(program).set_executable(std::move(executable));
  return program;
}

Program Program::link_library(const std::vector<Program>& parts, const std::string& options,
                              Origin origin) {
  return link(parts, "-create-library " + options, origin);
}

}  // namespace clade
