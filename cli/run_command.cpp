#include "commands.hpp"
#include "job_options.hpp"
#include "options.hpp"
#include "run/run_job.hpp"
#include "usage_error.hpp"

#include <memory>

namespace clade::cli {
namespace {

struct RunOptions {
  SourceOptions source;
  DeviceOption device;
  JobRequest request;
  RunRequest run;
  bool json = false;
};

constexpr const char* run_footer =
    R"(ARG is a parameter's name, or its position from 0. VALUE is one of:
  2.5  1,2,3  [1,2,3]  a number; a vector or a small buffer
  data.npy             a NumPy array, converted to the parameter's type
  photo.png  photo.jpg RGBA pixels: the stored levels for integers, 0 to 1 for floats
  grey:photo.png       one value for each pixel
  zeros:N  zeros:WxH   a buffer of zeros; also ones:N, and iota:N for 0, 1, 2...
  random:N             floats from 0 to below 1, or integers from 0 to below N
  '{1,[2,3]}' '{m=1}'  a struct, by position or by name; '[{...},{...}]' is a buffer of them
  local:N              local memory for N elements; local-per-item:N is N for each work-item

Examples:
  clade run saxpy.cl a=2 x=1,2,3 y=10,20,30 --print y
  clade run saxpy.cl a=2 x=random:1e7 y=ones:1e7 --repeat 20
  clade run blur.cl in=in.npy out=zeros:640x480 --expect out=blurred.npy
  clade run filters.cl invert in=photo.jpg out=zeros:640x480 --save out=negative.png)";

Kernel kernel_named(const Program& program, const std::string& name) try {
  return program.kernel(name);
} catch (const ArgumentError& error) {
  throw UsageError("{}", error.what());
}

void run_file(const RunOptions& options, Json* json) {
  const Device device = options.device.find();
  if (json != nullptr) (*json)["device"] = device.name();
  const Program program = options.source.build(device);
  print_warnings(program);
  const std::string& file = options.source.file();
  const std::string name = choose_kernel(options.request, file, program.kernel_names());
  if (json != nullptr) (*json)["kernel"] = name;
  Job job = prepare_job(kernel_named(program, name),
                        read_with_includes(file, options.source.build_options()), options.request);
  run_job(job, options.request, options.run, json);
}

void run_for_json(const RunOptions& options) {
  Json report{{"ok", false}, {"error", nullptr}, {"device", nullptr}, {"kernel", nullptr}};
  try {
    run_file(options, &report);
  } catch (const std::runtime_error& error) {
    report["error"] = error.what();
    print_json(report);
    throw;
  }
  report["ok"] = true;
  print_json(report);
}

}  // namespace

void add_run_command(CLI::App& app) {
  const auto options = std::make_shared<RunOptions>();
  JobRequest& request = options->request;
  CLI::App& command = *app.add_subcommand("run", "Run a kernel on numbers, arrays and pictures");
  options->source.add_to(command);
  command
      .add_option("ARGUMENTS", request.words,
                  "The kernel, if the file has several, and its arguments")
      ->type_name("[KERNEL] ARG=VALUE");
  add_job_options(command, request);
  add_repeatable(command, "--save", options->run.saves, "ARG=FILE",
                 "Write a buffer as .npy or .png");
  add_repeatable(command, "--print", options->run.prints, "ARG", "Print a buffer");
  command
      .add_option("--repeat", options->run.repeat,
                  "After a warm-up, time N runs, each from the same inputs")
      ->check(CLI::Range(1, 1000000).description(""))
      ->type_name("N");
  command.add_flag("--json", options->json, "Print JSON");
  options->device.add_to(command);
  command.footer(run_footer);
  command.callback(
      [options] { options->json ? run_for_json(*options) : run_file(*options, nullptr); });
}

}  // namespace clade::cli
