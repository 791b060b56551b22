#include <clade/program/program.hpp>

#include "base/text.hpp"
#include "device/context_state.hpp"
#include "program/native_program.hpp"
#include "program/program_state.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace clade {
namespace {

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

}  // namespace clade
