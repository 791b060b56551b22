#include <clade/program/takes.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace clade::takes {

BoundKernel::BoundKernel(const Program& program, const char* name, Origin origin) {
  if (std::ranges::binary_search(program.kernel_names(), name)) {
    kernel_ = program.kernel(name, origin);
    return;
  }
  absence_ = fmt::format(
      R"(launch "{}": the program has no such kernel on "{}"; an #if leaves it out there, as for an )"
      "extension that the device lacks",
      name, program.context().device().name());
}

BuildOptions merged(BuildOptions bound, const BuildOptions& more) {
  for (const auto& [name, value] : more.defines()) bound.define(name, value);
  for (const auto& [name, text] : more.headers()) bound.header(name, text);
  for (const std::string& folder : more.include_dirs()) bound.include_dir(folder);
  for (const std::string& text : more.flags()) bound.flag(text);
  return bound;
}

Program build_bound(const Context& context, std::span<const SourceFile> files, BuildOptions bound,
                    const BuildOptions& more, Origin origin) {
  Program program = Program::from_embedded(context, files, origin);
  program.build(merged(std::move(bound), more));
  return program;
}

}  // namespace clade::takes
