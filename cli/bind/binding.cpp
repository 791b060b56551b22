#include "bind/binding.hpp"

#include <clade/base/error.hpp>

#include "bind/cpp_text.hpp"
#include "bind/parameter_types.hpp"
#include "run/numbers.hpp"
#include "text.hpp"
#include "usage_error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace clade::cli {
namespace {

constexpr std::size_t most_variants = 256;

std::string template_argument(std::string_view value, bool is_type, std::string_view word) {
  const std::optional<ElementType> type = ElementType::from_name(value);
  if (is_type && type && type->kind() == ElementType::Kind::number) return element_spelling(*type);
  long long number = 0;
  std::from_chars(value.data(), value.data() + value.size(), number);
  if (!is_type && std::to_string(number) == value) return std::string(value);
  throw UsageError(
      "--variant {}: give OpenCL C's types or whole numbers, as in REAL=float,double or TILE=8,16",
      word);
}

void add_variant_axis(Binding& binding, std::string_view word) {
  const std::size_t equals = word.find('=');
  const std::string_view name = word.substr(0, equals);
  if (equals == std::string_view::npos || name.empty())
    throw UsageError("--variant {}: write NAME=VALUE,VALUE", word);
  const std::vector<std::string_view> values = split_list(word.substr(equals + 1), ",");
  if (binding.variants.size() * values.size() > most_variants) {
    throw UsageError("--variant {}: that makes more than {} variants, the limit", word,
                     most_variants);
  }
  const bool is_type = ElementType::from_name(values.front()).has_value();
  binding.template_parameters.emplace_back(is_type ? "class" : "long long");
  std::vector<Variant> more;
  for (const Variant& earlier : binding.variants) {
    for (const std::string_view value : values) {
      if (std::ranges::count(values, value) > 1)
        throw UsageError("--variant {}: it has {} twice", word, value);
      Variant& variant = more.emplace_back(earlier);
      variant.arguments.push_back(template_argument(value, is_type, word));
      variant.options.define(name, value);
    }
  }
  binding.variants = std::move(more);
}

bool has_types_for(const Device& device, const Variant& variant) {
  const auto uses = [&](std::string_view scalar, std::string_view vector) {
    return std::ranges::any_of(variant.arguments, [&](const std::string& type) {
      return type == scalar || type.starts_with(vector);
    });
  };
  return (!uses("double", "clade::Double") || device.supports("cl_khr_fp64")) &&
         (!uses("clade::Half", "clade::Half") || device.supports("cl_khr_fp16"));
}

// Adds the kernels and structs whose names are new.
void add_missing(Declarations& all, const Declarations& more) {
  for (const Signature& kernel : more.kernels) {
    if (std::ranges::count(all.kernels, kernel.name, &Signature::name) == 0)
      all.kernels.push_back(kernel);
  }
  for (const auto& layout : more.structs) {
    if (std::ranges::count(all.structs, layout->name, &StructLayout::name) == 0)
      all.structs.push_back(layout);
  }
  all.unread_kernels = std::max(all.unread_kernels, more.unread_kernels);
}

// A static assertion that the compiler gives the struct this layout.
std::string layout_check(const StructLayout& layout, std::size_t number) {
  std::string condition = fmt::format("sizeof({}) == {}", layout.name, layout.size);
  for (const StructLayout::Member& member : layout.members) {
    if (member.name.empty()) continue;
    condition += fmt::format(" && __builtin_offsetof({}, {}) == {}", layout.name, member.name,
                             member.offset);
  }
  return fmt::format("typedef char clade_layout_{}[{} ? 1 : -1];\n", number, condition);
}

// The names of the structs that the compiler lays out differently, or does not know.
std::set<std::string> unconfirmed(const Declarations& read, const Variant& variant,
                                  const Context& context) {
  const auto are_confirmed = [&](std::span<const std::shared_ptr<const StructLayout>> some) {
    std::vector<SourceFile> files = variant.files;
    files.front().text += "\n\n";
    for (std::size_t index = 0; index < some.size(); ++index)
      files.front().text += layout_check(*some[index], index);
    try {
      Program::from_embedded(context, files).build(BuildOptions(variant.options).flag("-w"));
      return true;
    } catch (const BuildError&) {
      return false;
    }
  };
  std::set<std::string> names;
  if (read.structs.empty() || are_confirmed(read.structs)) return names;
  for (const auto& layout : read.structs) {
    if (are_confirmed({&layout, 1})) continue;
    fmt::print(stderr,
               "clade: warning: the compiler does not confirm the members of {}, so only its size "
               "is checked\n",
               layout->name);
    names.insert(layout->name);
  }
  return names;
}

// Parses the file as a device with every extension would, and then as one with none. One of the
// two may fail on an `#error`; both may if a real device has compiled the file.
void add_for_any_device(Variant& variant, bool is_compiled) {
  std::exception_ptr failure;
  for (const bool has_all : {true, false}) {
    try {
      add_missing(variant.declared,
                  read_declarations(variant.files, variant.options,
                                    [&](std::string_view /*name*/) { return has_all; }));
    } catch (const BuildError&) {
      if (failure && !is_compiled) throw;
      failure = std::current_exception();
    }
  }
}

// Adds what the built program declares. Returns the structs whose layouts could not be confirmed.
std::set<std::string> add_compiled(Variant& variant, const Program& program) {
  for (const Kernel& kernel : program.kernels())
    variant.declared.kernels.push_back(kernel.signature());
  const Device device = program.context().device();
  Declarations read;
  try {
    read = read_declarations(variant.files, variant.options,
                             [&](std::string_view name) { return device.supports(name); });
  } catch (const BuildError&) {
    return {};  // The parser met an `#error` that the driver's own macros skip.
  }
  variant.declared.structs = read.structs;
  return unconfirmed(read, variant, program.context());
}

void read_variant(Variant& variant, const std::string& file, const std::optional<Device>& device) {
  Program program;
  if (device && has_types_for(*device, variant)) {
    program = Program::from_file(Context(*device), file);
    program.build(variant.options);
    if (const std::string log = program.build_log(); !log.empty()) fmt::print(stderr, "{}\n", log);
  }
  variant.files = read_with_includes(file, variant.options);
  const std::set<std::string> doubted =
      program ? add_compiled(variant, program) : std::set<std::string>();
  add_for_any_device(variant, static_cast<bool>(program));

  Declarations& declared = variant.declared;
  if (!program && declared.unread_kernels != 0) {
    fmt::print(
        stderr,
        "clade: warning: {} of {} could not be read without a compiler, and got no function\n",
        counted(declared.unread_kernels, "kernel"), file);
  }
  std::ranges::sort(declared.kernels, {}, &Signature::name);
  std::erase_if(declared.structs,
                [&](const auto& layout) { return doubted.contains(layout->name); });
  for (Signature& kernel : declared.kernels) {
    for (Parameter& parameter : kernel.parameters) {
      if (parameter.layout && doubted.contains(parameter.layout->name)) parameter.layout = nullptr;
    }
  }
}

}  // namespace

void read_variants(Binding& binding, const std::string& file, const BuildOptions& options,
                   const std::vector<std::string>& words, const std::optional<Device>& device) {
  binding.variants = {{.options = options}};
  for (const std::string& word : words) add_variant_axis(binding, word);
  for (Variant& variant : binding.variants) read_variant(variant, file, device);
}

}  // namespace clade::cli
