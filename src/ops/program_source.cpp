#include "ops/program_source.hpp"

#include <string>
#include <string_view>

namespace clade::ops {
namespace {

// The driver's binary is PTX text, in which the instructions for sm_90a still stand as comments.
std::string retarget_to_sm_90a(std::string ptx) {
  const auto replace = [&](std::string_view old_text, std::string_view new_text) {
    for (std::size_t at = ptx.find(old_text); at != std::string::npos;
         at = ptx.find(old_text, at + new_text.size())) {
      ptx.replace(at, old_text.size(), new_text);
    }
  };
  replace("//sm_90a ", "");
  replace(".target sm_90", ".target sm_90a");
  return ptx;
}

}  // namespace

detail::ProgramSource to_program_source(compiler::Source source) {
  return {std::move(source.definitions), std::move(source.text), source.can_share,
          std::move(source.build_flag), source.for_sm_90a ? retarget_to_sm_90a : nullptr};
}

}  // namespace clade::ops
