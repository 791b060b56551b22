#include <clade/base/error.hpp>

#include "input/fuzz/targets.hpp"
#include "program/parse_declarations.hpp"
#include "program/preprocess.hpp"

namespace clade::fuzz {

/// OpenCL C without includes.
bool declarations(std::string_view input) {
  const detail::CompilerInput source{.text = detail::with_plain_lines(input), .options = {}};
  const Declarations read = detail::parse_declarations(
      preprocess(source, [](std::string_view name) { return name == "cl_khr_fp64"; }).tokens);
  for (const auto& layout : read.structs) {
    require(layout->size % layout->alignment == 0, "a size is a multiple of the alignment");
    for (const StructLayout::Member& member : layout->members) {
      require(member.offset % member.alignment == 0 &&
                  member.offset + member.count() * member.type.size() <= layout->size,
              "a member is aligned, and lies within its struct");
    }
  }
  return !read.kernels.empty();
}

}  // namespace clade::fuzz
