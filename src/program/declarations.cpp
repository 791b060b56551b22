#include <clade/base/error.hpp>
#include <clade/program/declarations.hpp>

#include "program/parse_declarations.hpp"
#include "program/preprocess.hpp"

#include <fmt/core.h>

namespace clade {

Declarations read_declarations(std::span<const SourceFile> files, const BuildOptions& options,
                               const HasExtension& has_extension) {
  const detail::Preprocessed code =
      preprocess(assemble(detail::embedded_source(files), options), has_extension);
  if (code.error) {
    throw BuildError(
        fmt::format("read the declarations of \"{}\": #error {}", files.front().name, *code.error));
  }
  return detail::parse_declarations(code.tokens);
}

}  // namespace clade
