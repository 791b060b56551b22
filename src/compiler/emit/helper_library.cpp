#include "compiler/emit/helper_library.hpp"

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

constexpr std::string_view atomic_source =
#include "compiler/cl/atomic.cl.inc"
    ;
// In the order of `Helpers`.
constexpr std::array<std::string_view, 9> helper_sources{
#include "compiler/cl/elementary.cl.inc"
#include "compiler/cl/real.cl.inc"
#include "compiler/cl/sine_and_power.cl.inc"
#include "compiler/cl/special.cl.inc"
    ,
#include "compiler/cl/integer.cl.inc"
    ,
#include "compiler/cl/lanes.cl.inc"
    ,
#include "compiler/cl/half.cl.inc"
    ,
#include "compiler/cl/random.cl.inc"
    , atomic_source, atomic_source,
#include "compiler/cl/report.cl.inc"
    ,
#include "compiler/cl/last_group.cl.inc"
};

std::string_view scalar_name(DType dtype) { return detail::row_of(dtype).stored_as; }

// Wraps a source so that the macros it defines do not outlast it. A `#define` in a comment matches
// too, which does no harm.
std::string confine_macros(std::string_view source) {
  constexpr std::string_view directive = "define";
  constexpr std::string_view letters =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
  std::string before;
  std::string after;
  for (std::size_t at = source.find('#'); at < source.size(); at = source.find('#', at + 1)) {
    std::string_view rest = source.substr(at + 1);
    const auto skip_blanks = [&] {
      rest.remove_prefix(std::min(rest.find_first_not_of(" \t"), rest.size()));
    };
    skip_blanks();
    if (!rest.starts_with(directive)) continue;
    rest.remove_prefix(directive.size());
    skip_blanks();
    const std::string_view name = rest.substr(0, rest.find_first_not_of(letters));
    if (name.empty()) continue;
    before += fmt::format("#pragma push_macro(\"{}\")\n", name);
    after += fmt::format("#pragma pop_macro(\"{}\")\n", name);
  }
  return fmt::format("{}{}{}", before, source, after);
}

std::array<std::pair<std::string_view, std::string>, 9> type_macros(Type type) {
  const bool is_wide = size_of(type.dtype) == 8;
  return {{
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
}

}  // namespace

std::string macros_for(Type type) {
  std::string text;
  for (const auto& [name, value] : type_macros(type))
    text += fmt::format("#define {} {}\n", name, value);
  return text;
}

std::string Type::name() const {
  return width == 1 ? std::string(scalar_name(dtype))
                    : fmt::format("{}{}", scalar_name(dtype), width);
}

HelperLibrary::HelperLibrary(const Target& target)
    : definitions_{fmt::format(
          "#define CLADE_CPU {:d}\n#define CLADE_PTX {:d}\n#define CLADE_SM {}\n"
          "#define CLADE_SUB_GROUPS {:d}\n{}",
          target.family == Family::cpu, target.inline_ptx, target.sm, target.sub_group_shuffles,
          prelude_source)},
      lanes_for_scalars_(target.family == Family::cpu ? target.vector_width : 1),
      language_(target.family == Family::gpu && !target.inline_ptx ? target.language : 1) {}

void HelperLibrary::require(Helpers helpers, Type type) {
  if (!instances_.emplace(helpers, type.name()).second) return;
  // The group library is written for all types, and has its own uses for the macros below.
  if (helpers == Helpers::global_atomic || helpers == Helpers::local_atomic)
    definitions_.emplace_back("#include <clade/group/atomic.cl>\n");
  if (helpers == Helpers::shuffle) {
    definitions_.emplace_back("#include <clade/group/shuffle.cl>\n");
    return;
  }
  std::string& text = definitions_.emplace_back(macros_for(type));
  text += fmt::format("#define IS_LOCAL {:d}\n", helpers == Helpers::local_atomic);
  text += helper_sources[static_cast<std::size_t>(helpers)];
  for (const auto& [name, value] : type_macros(type)) text += fmt::format("#undef {}\n", name);
  text += "#undef IS_LOCAL\n";
}

std::string HelperLibrary::instantiate(const graph::UserFunction& function, Type type) {
  const std::string macros = macros_for(type) + function.helpers;
  const std::string suffix = fmt::format("{:x}", XXH3_64bits(macros.data(), macros.size()));
  std::vector<std::string> declarations;
  declarations.reserve(function.parameters.size() + function.results.size());
  for (const std::string& parameter : function.parameters) declarations.push_back("T " + parameter);
  for (const auto& result : function.results) declarations.push_back("T* " + result.name);
  const std::string text = confine_macros(fmt::format(
      "#define OWN(name) name##_{}\n{}{}HELPER void OWN(function)({}) {{\n{}\n}}\n", suffix, macros,
      function.templates, fmt::join(declarations, ", "), function.body));
  if (std::ranges::find(definitions_, text) == definitions_.end()) definitions_.push_back(text);
  return "function_" + suffix;
}

std::string HelperLibrary::define(const graph::UserFunction& function, DType result,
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
  const std::string identity = fmt::format("{}{}{}", function.helpers, returned, rest);
  std::string name =
      fmt::format("user_function_{:x}", XXH3_64bits(identity.data(), identity.size()));
  std::vector<std::string>& list = function.helpers.empty() ? user_definitions_ : with_helpers_;
  for (std::string text : {function.helpers, fmt::format("static {} {}{}", returned, name, rest)}) {
    if (std::ranges::find(list, text) == list.end()) list.push_back(std::move(text));
  }
  has_global_names_ |= !function.helpers.empty() || function.body.find('#') != std::string::npos ||
                       function.body.find("_Pragma") != std::string::npos;
  return name;
}

std::string HelperLibrary::build_flag() const {
  const bool is_needed = std::ranges::any_of(instances_, [](const auto& instance) {
    using enum Helpers;
    return instance.first == global_atomic || instance.first == local_atomic ||
           instance.first == shuffle || instance.first == last_group;
  });
  return is_needed && language_ > 1 ? fmt::format("-cl-std=CL{}.0", language_) : "";
}

std::vector<std::string> HelperLibrary::definitions() const {
  std::vector<std::string> all = definitions_;
  all.insert(all.end(), user_definitions_.begin(), user_definitions_.end());
  if (!with_helpers_.empty())
    all.push_back(confine_macros(fmt::format("{}", fmt::join(with_helpers_, ""))));
  return all;
}

}  // namespace clade::compiler
