#include <clade/base/error.hpp>

#include "commands.hpp"
#include "counted.hpp"
#include "json.hpp"
#include "options.hpp"

#include <memory>

namespace clade::cli {
namespace {

struct BuildCommandOptions {
  SourceOptions source;
  DeviceOption device;
  bool json = false;
};

Json kernel_json(const Kernel& kernel, const Device& device) {
  Json parameters = Json::array();
  for (const Parameter& parameter : kernel.signature().parameters) {
    parameters.push_back({{"name", parameter.name}, {"type", qualified_type(parameter)}});
  }
  const KernelLimits limits = kernel.limits(device);
  return {{"name", kernel.name()},
          {"parameters", parameters},
          {"max_work_group_size", limits.max_work_group_size},
          {"local_memory_bytes", limits.local_memory_bytes}};
}

void build_for_json(const BuildCommandOptions& options) {
  Json report{{"ok", false},
              {"file", options.source.file()},
              {"device", nullptr},
              {"log", ""},
              {"kernels", Json::array()}};
  try {
    const Device device = options.device.find();
    report["device"] = device.name();
    const Program program = options.source.build(device);
    for (const std::string& name : program.kernel_names()) {
      report["kernels"].push_back(kernel_json(program.kernel(name), device));
    }
    report["ok"] = true;
    report["log"] = program.build_log();
    print_json(report);
  } catch (const Error& error) {
    report["log"] = error.what();
    print_json(report);
    throw;
  }
}

void build_for_people(const BuildCommandOptions& options) {
  const Device device = options.device.find();
  const Program program = options.source.build(device);
  print_warnings(program);
  const std::vector<std::string> names = program.kernel_names();
  fmt::print("built {} for {}: {}\n", options.source.file(), device.name(),
             counted(names.size(), "kernel"));
  for (const std::string& name : names) {
    fmt::print("  {}\n", to_string(program.kernel(name).signature()));
  }
}

}  // namespace

void add_build_command(CLI::App& app) {
  const auto options = std::make_shared<BuildCommandOptions>();
  CLI::App& command = *app.add_subcommand("build", "Compile a file, and list its kernels");
  options->source.add_to(command);
  command.add_flag("--json", options->json, "Print JSON");
  options->device.add_to(command);
  command.footer("Example:\n  clade build blur.cl -D RADIUS=3 -I include");
  command.callback([options] { (options->json ? build_for_json : build_for_people)(*options); });
}

}  // namespace clade::cli
