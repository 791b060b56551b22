#include <clade/program/program.hpp>

#include "device/context_state.hpp"
#include "program/binary_file.hpp"
#include "program/native_program.hpp"
#include "program/program_state.hpp"

#include <fmt/format.h>

namespace clade {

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
