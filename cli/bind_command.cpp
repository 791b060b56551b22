#include <clade/device.hpp>

#include "bind/cpp_text.hpp"
#include "bind/header.hpp"
#include "commands.hpp"
#include "options.hpp"
#include "output_paths.hpp"
#include "path.hpp"
#include "usage_error.hpp"

#include <cctype>
#include <filesystem>
#include <memory>

namespace clade::cli {
namespace {

namespace fs = std::filesystem;

struct BindOptions {
  SourceOptions source;
  DeviceOption device;
  std::string output;
  std::string depfile;
  std::string class_name;
  std::string namespace_name;
  std::vector<std::string> variants;
  bool has_no_device = false;
};

std::string choose_class_name(const BindOptions& options) {
  if (options.class_name.empty()) {
    const std::string stem = camel_case(path_text(to_path(options.source.file()).stem()));
    return (stem.empty() || std::isdigit(stem.front()) != 0 ? "Cl" : "") + stem + "Program";
  }
  if (is_free_identifier(options.class_name)) return options.class_name;
  throw UsageError("--class \"{}\" is not a name that C++ allows", options.class_name);
}

std::string checked_namespace(const std::string& name) {
  for (std::size_t start = 0; !name.empty() && start <= name.size();) {
    const std::size_t end = std::min(name.find("::", start), name.size());
    if (!is_free_identifier(name.substr(start, end - start))) {
      throw UsageError("--namespace \"{}\" is not a name that C++ allows", name);
    }
    start = end + 2;
  }
  return name;
}

std::string escaped_for_make(const std::string& path) {
  std::string text;
  for (const char8_t unit : fs::absolute(to_path(path)).generic_u8string()) {
    const auto character = static_cast<char>(unit);
    if (character == '\n' || character == '\r' || character == '\t') {
      throw UsageError("--depfile cannot name {}, which has a line break or a tab",
                       string_literal(path));
    }
    if (character == ' ' || character == '#') text += '\\';
    if (character == '$') text += '$';
    text += character;
  }
  return text;
}

std::string depfile_text(const std::string& target, const std::vector<SourceFile>& files) {
  std::string text = escaped_for_make(target) + ':';
  for (const SourceFile& file : files) text += ' ' + escaped_for_make(file.path);
  return text + '\n';
}

std::optional<Device> device_to_check_on(const BindOptions& options) {
  if (options.has_no_device) return std::nullopt;
  if (options.device.is_given() || !devices().empty()) return options.device.find();
  fmt::print(stderr,
             "clade: note: there is no OpenCL device, so {} is bound without being compiled\n",
             options.source.file());
  return std::nullopt;
}

void bind_file(const BindOptions& options) {
  Binding binding{.namespace_name = checked_namespace(options.namespace_name),
                  .class_name = choose_class_name(options)};
  read_variants(binding, options.source.file(), options.source.build_options(), options.variants,
                device_to_check_on(options));
  std::vector<SourceFile> files;
  for (const Variant& variant : binding.variants) {
    for (const SourceFile& file : variant.files) {
      if (std::ranges::count(files, file.path, &SourceFile::path) == 0) files.push_back(file);
    }
  }
  std::vector outputs{options.output};
  if (!options.depfile.empty()) outputs.push_back(options.depfile);
  require_separate_files(outputs, files);

  if (!options.depfile.empty()) write_text(options.depfile, depfile_text(options.output, files));
  write_text(options.output, header_text(binding));
}

}  // namespace

void add_bind_command(CLI::App& app) {
  const auto options = std::make_shared<BindOptions>();
  CLI::App& command = *app.add_subcommand(
      "bind", "Write a C++ header that embeds a file, with a typed function for each kernel");
  options->source.add_to(command);
  command.add_option("-o,--output", options->output, "The header to write")
      ->required()
      ->type_name("FILE.hpp");
  command.add_option("--class", options->class_name, "Its class; BlurProgram for blur.cl")
      ->type_name("NAME");
  command.add_option("--namespace", options->namespace_name, "Its namespace; by default none")
      ->type_name("NAME");
  command.add_option("--depfile", options->depfile, "List the files read, for Make or Ninja")
      ->type_name("FILE");
  add_repeatable(command, "--variant", options->variants, "NAME=VALUE,...",
                 "Make the class a template, with a macro as each of these types or numbers");
  options->device.add_to(command);
  command.add_flag("--no-device", options->has_no_device, "Read the file, but do not compile it")
      ->excludes("--device");
  command.footer(
      "Example:\n  clade bind blur.cl -D RADIUS=3 --variant REAL=float,double -o blur.hpp");
  command.callback([options] { bind_file(*options); });
}

}  // namespace clade::cli
