#include <clade/base/error.hpp>

#include "build/assembly.hpp"
#include "commands.hpp"
#include "json.hpp"
#include "options.hpp"
#include "output_paths.hpp"
#include "text.hpp"
#include "usage_error.hpp"

#include <fmt/format.h>

#include <memory>

namespace clade::cli {
namespace {

struct BuildCommandOptions {
  std::vector<std::string> files;
  CompilerOptions compiler;
  std::string assembly;
  bool builds_each = false;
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

Program build_files(const BuildCommandOptions& options, const std::vector<std::string>& files,
                    const Device& device) {
  const BuildOptions build_options = options.compiler.build_options();
  Program program = Program::from_files(Context(device), files);
  program.build(build_options);
  if (options.assembly.empty()) return program;
  for (const std::string& file : files) {
    require_separate_files({&options.assembly, 1}, read_with_includes(file, build_options));
  }
  write_text(options.assembly, assembly_of(program));
  return program;
}

// The report has the error, if any.
Json build_for_json(const BuildCommandOptions& options, const std::vector<std::string>& files) {
  Json report{{"ok", false}, {"file", files.back()},    {"files", files}, {"device", nullptr},
              {"log", ""},   {"kernels", Json::array()}};
  try {
    const Device device = options.device.find();
    report["device"] = device.name();
    const Program program = build_files(options, files, device);
    for (const std::string& name : program.kernel_names()) {
      report["kernels"].push_back(kernel_json(program.kernel(name), device));
    }
    report["ok"] = true;
    report["log"] = program.build_log();
  } catch (const Error& error) {
    report["log"] = error.what();
  }
  return report;
}

void build_and_print(const BuildCommandOptions& options, const std::vector<std::string>& files) {
  const Device device = options.device.find();
  const Program program = build_files(options, files, device);
  print_warnings(program);
  const std::vector<std::string> names = program.kernel_names();
  fmt::print("built {} for {}: {}\n", fmt::join(files, ", "), device.name(),
             counted(names.size(), "kernel"));
  for (const std::string& name : names) {
    fmt::print("  {}\n", to_string(program.kernel(name).signature()));
  }
}

void build_together(const BuildCommandOptions& options) try {
  if (!options.json) return build_and_print(options, options.files);
  const Json report = build_for_json(options, options.files);
  print_json(report);
  if (report["ok"] == false) throw Error(report["log"].get<std::string>());
} catch (const BuildError& error) {
  if (options.files.size() == 1) throw;
  throw Error(fmt::format("{}\nThe files were compiled as one text; --each builds them one by one",
                          error.what()));
}

void build_each(const BuildCommandOptions& options) {
  if (!options.assembly.empty())
    throw UsageError("--assembly is of one program, so it does not go with --each");
  Json reports = Json::array();
  std::vector<std::string> failed;
  for (const std::string& file : options.files) {
    try {
      if (!options.json) {
        build_and_print(options, {file});
        continue;
      }
      reports.push_back(build_for_json(options, {file}));
      if (reports.back()["ok"] == false) failed.push_back(file);
    } catch (const Error& error) {
      std::fflush(stdout);
      fmt::print(stderr, "clade: {}\n", error.what());
      failed.push_back(file);
    }
  }
  if (options.json) print_json(reports);
  if (!failed.empty()) throw Error(fmt::format("did not build: {}", fmt::join(failed, ", ")));
}

}  // namespace

void add_build_command(CLI::App& app) {
  const auto options = std::make_shared<BuildCommandOptions>();
  CLI::App& command = *app.add_subcommand("build", "Compile files, and list their kernels");
  command.add_option("FILE", options->files, "OpenCL C files, compiled as one text in this order")
      ->required()
      ->type_name("");
  options->compiler.add_to(command);
  command.add_flag("--each", options->builds_each, "Build each file by itself");
  command.add_option("-S,--assembly", options->assembly, "Write the driver's PTX or machine code")
      ->type_name("FILE");
  command.add_flag("--json", options->json, "Print JSON");
  options->device.add_to(command);
  command.footer(
      "Examples:\n  clade build blur.cl -D RADIUS=3 -I include --assembly blur.s\n  clade build "
      "--each kernels/*.cl");
  command.callback([options] { (options->builds_each ? build_each : build_together)(*options); });
}

}  // namespace clade::cli
