#include "bind/header.hpp"

#include "bind/cpp_text.hpp"
#include "bind/parameter_types.hpp"
#include "bind/structs.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace clade::cli {
namespace {

constexpr std::string_view header_form = R"(// Written by `clade bind` from {file}. Do not edit.
// NOLINTBEGIN
#pragma once

#include <clade/base/java_random.hpp>
#include <clade/base/matrix.hpp>
#include <clade/program/takes.hpp>
#include <clade/queue.hpp>
#include <clade/runtime/kernel_setting.hpp>

#include <cstddef>

#if defined(__GNUC__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#if !defined(__clang__)
#pragma GCC diagnostic ignored "-Wpacked-not-aligned"
#endif
#endif
{hide_macros}
{open_namespace}{classes}{close_namespace}{restore_macros}
#if defined(__GNUC__)
#pragma GCC diagnostic pop
#endif
// NOLINTEND
)";

constexpr std::string_view class_form =
    R"(/// The kernels of {file}, built for one context. Copies share them.
{template_head}class {name}{template_arguments} {{
 public:
{structs}  /// Builds the embedded source. A define in `options` replaces one that it was bound with.
  explicit {name}(const clade::Context& context, const clade::BuildOptions& options = {{}},
      clade::Origin origin = clade::Origin::current())
      : m_program(clade::takes::build_bound(context, embedded_files(), {options}, options, origin)),
        m_kernels{{{kernels}}} {{}}

  [[nodiscard]] const clade::Program& program() const noexcept {{ return m_program; }}

  /// What a search has stored for one of the kernels. Nothing is built.
  [[nodiscard]] static clade::KernelSetting {tuned_setting}(const clade::Context& context,
      std::string_view kernel, const clade::BuildOptions& options = {{}}) {{
    return clade::tuned_setting(clade::Program::from_embedded(context, embedded_files()), kernel,
        clade::takes::merged({options}, options));
  }}
{functions}
 private:
  static std::vector<clade::SourceFile> embedded_files() {{
    using namespace std::string_literals;
    return {{{files}}};
  }}

  clade::Program m_program;
  std::vector<clade::takes::BoundKernel> m_kernels;
}};
)";

constexpr std::string_view functions_form = R"(
  /// Launches `{signature}`.
  template <class Target>
  void {name}(const clade::Commands<Target>& queue, const clade::Grid& grid{parameters}) const {{
    queue.launch(m_kernels[{index}].get(), grid{arguments});
  }}

  /// The same, flushed and with an event.
  template <class Target>
  clade::Event {async_name}(const clade::Commands<Target>& queue, const clade::Grid& grid{parameters}) const {{
    return queue.launch_async(m_kernels[{index}].get(), grid{arguments});
  }}
)";

std::string kernel_initialisers(const Variant& variant) {
  std::string text;
  for (const Signature& kernel : variant.declared.kernels) {
    text += fmt::format("\n            clade::takes::BoundKernel(m_program, {}, origin),",
                        string_literal(kernel.name));
  }
  return text;
}

// Include folders are left out, since what they gave is embedded.
std::string options_expression(const BuildOptions& options) {
  std::string text = "clade::BuildOptions()";
  for (const auto& [name, value] : options.defines()) {
    text += fmt::format(".define({}, {})", string_literal(name), string_literal(value));
  }
  for (const std::string& flag : options.flags()) {
    text += fmt::format(".flag({})", string_literal(flag));
  }
  return text;
}

std::string file_initialisers(const Variant& variant) {
  std::string text;
  for (const SourceFile& file : variant.files) {
    text += fmt::format("\n        clade::SourceFile{{{},", string_literal(file.name));
    std::string_view rest = file.text;
    do {
      const std::size_t length = std::min(rest.find('\n'), rest.size() - 1) + 1;
      text += "\n            " + string_literal(rest.substr(0, length));
      rest.remove_prefix(length);
    } while (!rest.empty());
    text += "s},";
  }
  return text;
}

/// Writes the class of one variant.
class ClassWriter {
 public:
  ClassWriter(const Binding& binding, const Variant& variant,
              std::set<std::string>& possible_macros)
      : binding_(binding),
        variant_(variant),
        possible_macros_(possible_macros),
        // The names that the forms above declare or use.
        members_(
            {binding.class_name, "Target", "program", "m_program", "m_kernels", "embedded_files"},
            possible_macros) {}

  std::string text() {
    // Every kernel keeps its own name before any other is given out.
    const std::vector<Signature>& kernels = variant_.declared.kernels;
    std::vector<std::string> names;
    names.reserve(kernels.size());
    for (const Signature& kernel : kernels) names.push_back(members_.claim(kernel.name));
    for (const char* used : {"clade", "std", "queue", "grid", "context", "options", "origin"})
      static_cast<void>(members_.claim(used));
    for (const auto& layout : variant_.declared.structs) structs_.name_of(*layout);
    std::string functions;
    for (std::size_t index = 0; index < names.size(); ++index)
      functions += kernel_functions(index, names[index]);

    const bool is_special = !variant_.arguments.empty();
    return fmt::format(
        class_form, fmt::arg("file", string_literal(variant_.files.front().name)),
        fmt::arg("template_head", is_special ? "template <>\n" : ""),
        fmt::arg("name", binding_.class_name),
        fmt::arg("template_arguments",
                 is_special ? fmt::format("<{}>", fmt::join(variant_.arguments, ", ")) : ""),
        fmt::arg("structs", structs_.text()),
        fmt::arg("options", options_expression(variant_.options)),
        fmt::arg("kernels", kernel_initialisers(variant_)),
        fmt::arg("tuned_setting", members_.claim("tuned_setting")),
        fmt::arg("functions", functions), fmt::arg("files", file_initialisers(variant_)));
  }

 private:
  std::string kernel_functions(std::size_t index, const std::string& name) {
    const Signature& kernel = variant_.declared.kernels[index];
    std::vector<BoundType> types;
    types.reserve(kernel.parameters.size());
    for (const Parameter& parameter : kernel.parameters) {
      types.push_back(
          bound_type(parameter, parameter.layout ? structs_.name_of(*parameter.layout) : ""));
    }
    std::set<std::string> taken = structs_.names();
    taken.insert({"Target", "queue", "grid", "m_program", "m_kernels"});
    NameScope scope(std::move(taken), possible_macros_);
    std::string parameters;
    std::string arguments;
    for (std::size_t place = 0; place < types.size(); ++place) {
      const std::string& wanted = kernel.parameters[place].name;
      const std::string word = scope.claim(wanted.empty() ? "unnamed" : wanted);
      parameters += fmt::format(",\n      {} {}", types[place].spelling, word);
      arguments += fmt::format(", {}{}", word, types[place].is_adapter ? ".argument()" : "");
    }
    return fmt::format(
        functions_form, fmt::arg("signature", to_string(kernel)), fmt::arg("name", name),
        fmt::arg("async_name", members_.claim(kernel.name + "_async")), fmt::arg("index", index),
        fmt::arg("parameters", parameters), fmt::arg("arguments", arguments));
  }

  const Binding& binding_;
  const Variant& variant_;
  std::set<std::string>& possible_macros_;
  NameScope members_;
  StructWriter structs_{members_, possible_macros_};
};

}  // namespace

std::string header_text(const Binding& binding) {
  std::set<std::string> possible_macros;
  std::vector<std::string> classes;
  if (!binding.template_parameters.empty()) {
    classes.push_back(fmt::format("template <{}>\nclass {};\n",
                                  fmt::join(binding.template_parameters, ", "),
                                  binding.class_name));
  }
  for (const Variant& variant : binding.variants)
    classes.push_back(ClassWriter(binding, variant, possible_macros).text());
  std::string hide_macros;
  std::string restore_macros;
  for (const std::string& name : possible_macros) {
    hide_macros += fmt::format("#pragma push_macro(\"{0}\")\n#undef {0}\n", name);
    restore_macros += fmt::format("#pragma pop_macro(\"{}\")\n", name);
  }
  const std::string& space = binding.namespace_name;
  return fmt::format(
      header_form, fmt::arg("file", string_literal(binding.variants.front().files.front().name)),
      fmt::arg("hide_macros", hide_macros), fmt::arg("restore_macros", restore_macros),
      fmt::arg("open_namespace", space.empty() ? "" : "namespace " + space + " {\n\n"),
      fmt::arg("close_namespace", space.empty() ? "" : "\n}  // namespace " + space + '\n'),
      fmt::arg("classes", fmt::join(classes, "\n")));
}

}  // namespace clade::cli
