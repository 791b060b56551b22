#include <clade/ops/tune.hpp>

#include "commands.hpp"
#include "job_options.hpp"
#include "options.hpp"
#include "path.hpp"
#include "text.hpp"
#include "tune/file_search.hpp"
#include "tune/progress.hpp"
#include "usage_error.hpp"

#include <fmt/core.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <memory>

namespace clade::cli {
namespace {

struct TuneOptions {
  std::vector<std::string> words;
  bool lists = false;
  DeviceOption device;
  CompilerOptions compiler;
  FileSearch search;
};

constexpr const char* tune_footer =
    R"(Without a file, it tunes the built-in kernels, or those that are named. With one, it tunes a
kernel of that file, whose arguments are given as to `clade run`. Sizes and numbers may then use the
macros that are tried, as in --global 4096/TILE --local TILE tile=local:TILE*TILE.

Each setting's result is checked. Ctrl-C keeps what has been found. Programs read the table from the
cache's folder, or from CLADE_TUNING_FILE.

Examples:
  clade tune --device gpu
  clade tune blur.cl in=random:1e6 out=zeros:1e6 --try local=64,128 --try TILE=8,16)";

void show_choice(const TunedKernel& tuned) {
  const bool has_gain = tuned.best.number != 1 && tuned.built_in.failure.empty();
  fmt::print("{}: {} ({})\n", tuned.best.kernel, tuned.best.setting,
             has_gain                 ? fmt::format("{:.2f} times as fast as the default",
                                                    tuned.built_in.milliseconds / tuned.best.milliseconds)
             : tuned.best.number == 1 ? "the default"
                                      : "the default does not work");
}

void tune_built_in(const TuneOptions& options) {
  const Device device = options.device.find();
  const std::vector<std::string> known = tunable_kernels(device);
  if (options.lists) return fmt::print("{}\n", fmt::join(known, "\n"));
  for (const std::string& name : options.words) {
    if (std::ranges::find(known, name) == known.end()) {
      throw UsageError("no tunable kernel \"{}\"; this device has {}", name,
                       fmt::join(known, ", "));
    }
  }
  catch_interruption();
  fmt::print("tuning on {}\n", device.name());
  const std::vector<TunedKernel> stored =
      tune(device, options.words.empty() ? known : options.words, show_trial);
  std::ranges::for_each(stored, show_choice);
  fmt::print("stored {} in {}\n", counted(stored.size(), "kernel"), tuning_table_path());
  throw_if_interrupted();
}

void run_tuning(const TuneOptions& options, const CLI::App& file_options) {
  const std::vector<std::string>& words = options.words;
  const bool has_file =
      !words.empty() && (file_extension(words[0]) == ".cl" || !options.search.tries.empty());
  if (!has_file) {
    if (file_options.count_all() != 0)
      throw UsageError("those options are for a kernel of your own; give FILE.cl first");
    return tune_built_in(options);
  }
  if (options.lists)
    throw UsageError("--list is for the built-in kernels; `clade build` lists those of a file");
  FileSearch search = options.search;
  search.file = words.front();
  search.options = options.compiler.build_options();
  search.job.words.assign(words.begin() + 1, words.end());
  tune_file(options.device.find(), search);
}

}  // namespace

void add_tune_command(CLI::App& app) {
  const auto options = std::make_shared<TuneOptions>();
  CLI::App& command = *app.add_subcommand(
      "tune", "Find the fastest settings of your kernel, or of the built-in ones");
  command
      .add_option("WHAT", options->words,
                  "Built-in kernels, or a file with its kernel and arguments")
      ->type_name("[KERNEL...] | FILE.cl [KERNEL] ARG=VALUE");
  command.add_flag("--list", options->lists,
                   "List the built-in kernels that can be tuned, and stop");
  options->device.add_to(command);

  CLI::App& of_file = *command.add_option_group("With a file");
  add_repeatable(of_file, "--try", options->search.tries, "NAME=VALUE,...",
                 "The values of a macro, or of `local`");
  add_repeatable(of_file, "--ignore", options->search.ignored, "ARG",
                 "Do not compare this buffer between settings");
  add_job_options(of_file, options->search.job);
  options->compiler.add_to(of_file);
  command.footer(tune_footer);
  command.callback([options, &of_file] { run_tuning(*options, of_file); });
}

}  // namespace clade::cli
