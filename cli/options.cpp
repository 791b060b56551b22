#include "options.hpp"

#include <clade/device.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace clade::cli {

void DeviceOption::add_to(CLI::App& command, const std::string& names) {
  command.add_option(names, wanted_, "gpu, cpu, PLATFORM:DEVICE or part of a name")
      ->type_name("DEVICE");
}

Device DeviceOption::find() const {
  return wanted_.empty() ? default_device() : find_device(wanted_);
}

std::string device_id(const Device& device) {
  const std::vector<Platform> installed = platforms();
  std::vector<Device> siblings = devices();
  std::erase_if(siblings, [&](const Device& each) { return each.platform() != device.platform(); });
  return fmt::format("{}:{}", std::ranges::find(installed, device.platform()) - installed.begin(),
                     std::ranges::find(siblings, device) - siblings.begin());
}

void add_ignored_device(CLI::App& command, const std::string& reason) {
  command.add_option("--device")->description("Has no effect: " + reason)->type_name("DEVICE");
}

void SourceOptions::add_to(CLI::App& command) {
  command.add_option("FILE", file_, "An OpenCL C file")->required()->type_name("");
  compiler_.add_to(command);
}

void CompilerOptions::add_to(CLI::App& command) {
  add_repeatable(command, "-D", defines_, "NAME[=VALUE]", "Define a macro");
  add_repeatable(command, "-I", include_dirs_, "FOLDER", "Look for included files here");
  add_repeatable(command, "--options", flags_, "TEXT", "Pass options to the driver's compiler");
}

BuildOptions CompilerOptions::build_options() const {
  BuildOptions options;
  for (const std::string_view define : defines_) {
    const std::size_t equals = define.find('=');
    options.define(define.substr(0, equals),
                   equals == std::string_view::npos ? "1" : define.substr(equals + 1));
  }
  for (const std::string& folder : include_dirs_) options.include_dir(folder);
  for (const std::string& text : flags_) options.flag(text);
  return options;
}

Program SourceOptions::build(const Device& device) const {
  Program program = Program::from_file(Context(device), file_);
  program.build(build_options());
  return program;
}

void add_repeatable(CLI::App& command, const std::string& name, std::vector<std::string>& values,
                    const std::string& value_name, const std::string& help) {
  command.add_option(name, values, help)->allow_extra_args(false)->type_name(value_name);
}

void print_warnings(const Program& program) {
  const std::string log = program.build_log();
  if (!log.empty()) fmt::print(stderr, "{}\n", log);
}

}  // namespace clade::cli
