#include <clade/program/program.hpp>

#include "async/thread_pool.hpp"
#include "device/query.hpp"
#include "program/build.hpp"
#include "program/kernel_state.hpp"
#include "program/native_program.hpp"
#include "program/nearest_name.hpp"
#include "program/program_state.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace clade {
namespace {

using detail::ProgramState;

Program program_from(const Context& context, detail::Source source, Origin origin) {
  std::string text;
  for (const detail::SharedText& part : source.parts) text += part->text;
  auto native = detail::create_from_text(context, text);
  return detail::make_handle<Program, ProgramState>(context, std::move(native), std::move(source),
                                                    origin);
}

std::shared_ptr<detail::Executable> require_built(const Program& program, std::string_view action) {
  const ProgramState& state = detail::state_of(program);
  if (auto executable = state.executable()) return executable;
  throw Error(fmt::format("{}: {} has not been built; call build() first", action, state.label()),
              Status::invalid_program_executable);
}

[[noreturn]] void throw_no_such_kernel(const ProgramState& program, std::string_view name,
                                       const std::vector<std::string>& names) {
  const std::string problem = fmt::format("get kernel \"{}\": {} has", name, program.label());
  throw ArgumentError(
      names.empty()
          ? problem + " no kernels"
          : fmt::format("{} none of that name; did you mean \"{}\"? Its kernels are: {}", problem,
                        detail::nearest_name(name, names), fmt::join(names, ", ")),
      Status::invalid_kernel_name);
}

}  // namespace

Program Program::from_source(const Context& context, std::string_view text, Origin origin) {
  return program_from(
      context, {.parts = {detail::make_source_text(std::string(detail::unnamed_source), text)}},
      origin);
}

Program Program::from_file(const Context& context, const std::string& path, Origin origin) {
  return from_files(context, {path}, origin);
}

Program Program::from_files(const Context& context, const std::vector<std::string>& paths,
                            Origin origin) {
  if (paths.empty()) throw ArgumentError("create a program: the list of files is empty");
  detail::Source source;
  for (const std::string& path : paths)
    source.parts.push_back(detail::read_source_text(path, path));
  return program_from(context, std::move(source), origin);
}

Program Program::from_embedded(const Context& context, std::span<const SourceFile> files,
                               Origin origin) {
  return program_from(context, detail::embedded_source(files), origin);
}

Program Program::retain(raw::cl_program program, Origin origin) {
  return adopt(detail::retained(program), origin);
}

Program Program::adopt(raw::cl_program program, Origin origin) {
  auto owned = detail::adopted(program);
  const Context context = Context::retain(
      detail::query<raw::cl_context>(raw::get_program_info, program, raw::ProgramInfo::context),
      origin);
  auto result =
      detail::make_handle<Program, ProgramState>(context, std::move(owned), std::nullopt, origin);
  detail::state_of(result).set_executable(detail::find_executable(context, program));
  return result;
}

raw::cl_program Program::native() const { return detail::state_of(*this).native(); }

Context Program::context() const { return detail::state_of(*this).context; }

void Program::build(const BuildOptions& options) const { build(context().devices(), options); }

void Program::build(const std::vector<Device>& devices, const BuildOptions& options) const {
  detail::build_program(detail::state_of(*this), devices, options);
}

Future<void> Program::build_async(const BuildOptions& options) const {
  return build_async(context().devices(), options);
}

Future<void> Program::build_async(const std::vector<Device>& devices,
                                  const BuildOptions& options) const {
  Promise<void> promise;
  Future<void> built = promise.future();
  // Drivers block in a build even when they are given a callback.
  detail::thread_pool()->post(
      [program = *this, devices, options, promise = std::move(promise)]() mutable {
        promise.set_from([&] { std::exchange(program, {}).build(devices, options); });
      });
  return built;
}

std::string Program::build_log() const {
  return require_built(*this, "read the build log")->record().log;
}

Kernel Program::kernel(std::string_view name, Origin origin) const {
  const std::string action = fmt::format("get kernel \"{}\"", name);
  auto executable = require_built(*this, action);
  if (!std::ranges::binary_search(executable->kernel_names(), name)) {
    throw_no_such_kernel(detail::state_of(*this), name, executable->kernel_names());
  }
  auto native = executable->create_kernel(std::string(name));
  return detail::make_handle<Kernel, detail::KernelState>(std::move(executable), std::move(native),
                                                          origin);
}

std::vector<std::string> Program::kernel_names() const {
  return require_built(*this, "list the kernels")->kernel_names();
}

std::vector<Kernel> Program::kernels(Origin origin) const {
  std::vector<Kernel> all;
  for (const std::string& name : kernel_names()) all.push_back(kernel(name, origin));
  return all;
}

}  // namespace clade
