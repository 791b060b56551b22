#include "bind/header.hpp"

#include "bind/cpp_text.hpp"
#include "bind/parameter_types.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace clade::cli {
namespace {

constexpr std::string_view header_form = R"(// Written by `clade bind` from {file}. Do not edit.
// NOLINTBEGIN
#pragma once

#include <clade/program/takes.hpp>
#include <clade/queue.hpp>

#if defined(__GNUC__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif

{open_namespace}/// The kernels of {file}, built for one context. Copies share them.
class {name} {{
 public:
  /// Builds the embedded source. A define in `options` replaces one that it was bound with.
  explicit {name}(const clade::Context& context, const clade::BuildOptions& options = {{}},
      clade::Origin origin = clade::Origin::current())
      : m_program(clade::takes::build_bound(context, embedded_files(), {options}, options, origin)),
        m_kernels{{{kernels}}} {{}}

  [[nodiscard]] const clade::Program& program() const noexcept {{ return m_program; }}
{functions}
 private:
  static std::vector<clade::SourceFile> embedded_files() {{
    using namespace std::string_literals;
    return {{{files}}};
  }}

  clade::Program m_program;
  std::vector<clade::Kernel> m_kernels;
}};
{close_namespace}
#if defined(__GNUC__)
#pragma GCC diagnostic pop
#endif
// NOLINTEND
)";

constexpr std::string_view functions_form = R"(
  /// Launches `{signature}`.
  template <class Target>
  void {name}(const clade::Commands<Target>& queue, const clade::Grid& grid{parameters}) const {{
    queue.launch(m_kernels[{index}], grid{arguments});
  }}

  /// The same, flushed and with an event.
  template <class Target>
  clade::Event {async_name}(const clade::Commands<Target>& queue, const clade::Grid& grid{parameters}) const {{
    return queue.launch_async(m_kernels[{index}], grid{arguments});
  }}
)";

// The names that the forms above declare, in the class and in its functions.
NameScope member_scope(const Binding& binding) {
  return NameScope(
      {binding.class_name, "Target", "program", "m_program", "m_kernels", "embedded_files"});
}

NameScope parameter_scope() {
  return NameScope({"Target", "queue", "grid", "m_program", "m_kernels"});
}

std::string kernel_functions(const Signature& kernel, std::size_t index, const std::string& name,
                             const std::string& async_name) {
  NameScope scope = parameter_scope();
  std::string parameters;
  std::string arguments;
  for (const Parameter& parameter : kernel.parameters) {
    const std::string word = scope.claim(parameter.name.empty() ? "unnamed" : parameter.name);
    const BoundType type = bound_type(parameter);
    parameters += fmt::format(",\n      {} {}", type.spelling, word);
    arguments += fmt::format(", {}{}", word, type.is_taken ? ".argument()" : "");
  }
  return fmt::format(functions_form, fmt::arg("signature", to_string(kernel)),
                     fmt::arg("name", name), fmt::arg("async_name", async_name),
                     fmt::arg("index", index), fmt::arg("parameters", parameters),
                     fmt::arg("arguments", arguments));
}

std::string all_functions(const Binding& binding) {
  NameScope scope = member_scope(binding);
  // Every kernel keeps its own name before any `_async` name is made up.
  std::vector<std::string> names;
  names.reserve(binding.kernels.size());
  for (const Signature& kernel : binding.kernels) names.push_back(scope.claim(kernel.name));
  std::string text;
  for (std::size_t index = 0; index < names.size(); ++index) {
    const Signature& kernel = binding.kernels[index];
    text += kernel_functions(kernel, index, names[index], scope.claim(kernel.name + "_async"));
  }
  return text;
}

std::string kernel_initialisers(const Binding& binding) {
  std::string text;
  for (const Signature& kernel : binding.kernels) {
    text += fmt::format("\n            m_program.kernel({}, origin),", string_literal(kernel.name));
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

std::string file_initialisers(const Binding& binding) {
  std::string text;
  for (const SourceFile& file : binding.files) {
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

}  // namespace

std::string header_text(const Binding& binding) {
  const std::string& space = binding.namespace_name;
  return fmt::format(
      header_form, fmt::arg("file", string_literal(binding.files.front().name)),
      fmt::arg("open_namespace", space.empty() ? "" : "namespace " + space + " {\n\n"),
      fmt::arg("close_namespace", space.empty() ? "" : "\n}  // namespace " + space + '\n'),
      fmt::arg("name", binding.class_name),
      fmt::arg("options", options_expression(binding.options)),
      fmt::arg("kernels", kernel_initialisers(binding)),
      fmt::arg("functions", all_functions(binding)), fmt::arg("files", file_initialisers(binding)));
}

}  // namespace clade::cli
