#include <clade/program/takes.hpp>

namespace clade::takes {

Program build_bound(const Context& context, std::span<const SourceFile> files, BuildOptions bound,
                    const BuildOptions& more, Origin origin) {
  for (const auto& [name, value] : more.defines()) bound.define(name, value);
  for (const auto& [name, text] : more.headers()) bound.header(name, text);
  for (const std::string& folder : more.include_dirs()) bound.include_dir(folder);
  for (const std::string& text : more.flags()) bound.flag(text);
  Program program = Program::from_embedded(context, files, origin);
  program.build(bound);
  return program;
}

}  // namespace clade::takes
