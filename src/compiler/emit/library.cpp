#include "compiler/emit/library.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <xxhash.h>

#include <algorithm>
#include <array>

#include "graph/promotion.hpp"

namespace clade::compiler {
namespace {

constexpr std::string_view prelude_source =
#include "compiler/cl/prelude.cl.inc"
    ;

// In the order of `Helpers`.
constexpr std::array<std::string_view, 8> helper_sources{
#include "compiler/cl/elementary.cl.inc"
#include "compiler/cl/real.cl.inc"
#include "compiler/cl/sine_and_power.cl.inc"
    ,
#include "compiler/cl/integer.cl.inc"
    ,
#include "compiler/cl/lanes.cl.inc"
    ,
#include "compiler/cl/half.cl.inc"
    ,
#include "compiler/cl/random.cl.inc"
    ,
#include "compiler/cl/atomic.cl.inc"
    ,
#include "compiler/cl/report.cl.inc"
    ,
#include "compiler/cl/shuffle.cl.inc"
#include "compiler/cl/warp.cl.inc"
};

std::string_view scalar_name(DType dtype) { return detail::row_of(dtype).stored_as; }

}  // namespace

std::string Type::name() const {
  return width == 1 ? std::string(scalar_name(dtype))
                    : fmt::format("{}{}", scalar_name(dtype), width);
}

Library::Library(const Target& target)
    : definitions_{fmt::format(
          "#define CLADE_CPU {:d}\n#define CLADE_PTX {:d}\n#define CLADE_SM {}\n{}",
          target.family == Family::cpu, target.ptx_shuffles, target.sm, prelude_source)},
      lanes_for_scalars_(target.family == Family::cpu ? target.vector_width : 1) {}

void Library::require(Helpers helpers, Type type) {
  if (!instances_.emplace(helpers, type.name()).second) return;
  const bool is_wide = size_of(type.dtype) == 8;
  const std::array<std::pair<std::string_view, std::string>, 9> macros{{
      {"T", type.name()},
      {"LANE", Type{type.dtype}.name()},
      {"I", type.with(is_wide ? DType::i64 : DType::i32).name()},
      {"U", type.with(is_wide ? DType::u64 : DType::u32).name()},
      {"SUFFIX", type.width == 1 ? "" : std::to_string(type.width)},
      {"WIDTH", std::to_string(type.width)},
      {"BITS", is_wide ? "64" : "32"},
      {"IS_SIGNED", kind_of(type.dtype) == DTypeKind::signed_integer ? "1" : "0"},
      {"IS_REAL", kind_of(type.dtype) == DTypeKind::real ? "1" : "0"},
  }};
  std::string& text = definitions_.emplace_back();
  for (const auto& [name, value] : macros) text += fmt::format("#define {} {}\n", name, value);
  text += helper_sources[static_cast<std::size_t>(helpers)];
  for (const auto& [name, value] : macros) text += fmt::format("#undef {}\n", name);
}

std::string Library::define(const graph::UserFunction& function, DType result,
                            const std::vector<DType>& parameters) {
  std::vector<std::string> declarations;
  declarations.reserve(parameters.size());
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    declarations.push_back(
        fmt::format("{} {}", scalar_name(parameters[i]), function.parameters[i]));
  }
  for (const auto& [name, dtype] : function.results) {
    declarations.push_back(fmt::format("{}* {}", scalar_name(graph::register_dtype(dtype)), name));
  }
  const std::string_view returned = function.results.empty() ? scalar_name(result) : "void";
  const std::string rest = fmt::format("({}) {{\n#line 1 \"function\"\n{}\n}}\n",
                                       fmt::join(declarations, ", "), function.body);
  const std::string identity = fmt::format("{}{}", returned, rest);
  std::string name =
      fmt::format("user_function_{:x}", XXH3_64bits(identity.data(), identity.size()));
  for (std::string text : {function.helpers, fmt::format("static {} {}{}", returned, name, rest)}) {
    if (std::ranges::find(user_definitions_, text) == user_definitions_.end()) {
      user_definitions_.push_back(std::move(text));
    }
  }
  has_global_names_ |= !function.helpers.empty() || function.body.find('#') != std::string::npos ||
                       function.body.find("_Pragma") != std::string::npos;
  return name;
}

std::vector<std::string> Library::definitions() const {
  std::vector<std::string> all = definitions_;
  all.insert(all.end(), user_definitions_.begin(), user_definitions_.end());
  return all;
}

}  // namespace clade::compiler
