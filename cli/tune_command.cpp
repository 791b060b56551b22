#include <clade/ops/tune.hpp>

#include "commands.hpp"
#include "counted.hpp"
#include "options.hpp"
#include "usage_error.hpp"

#include <fmt/core.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <memory>

namespace clade::cli {
namespace {

struct TuneOptions {
  std::vector<std::string> kernels;
  bool lists = false;
  DeviceOption device;
};

volatile std::sig_atomic_t tuning_is_interrupted = 0;

// The first signal lets the trial in hand finish, and a second one ends the process.
extern "C" void interrupt_tuning(int signal) {
  tuning_is_interrupted = 1;
  std::signal(signal, SIG_DFL);
}

bool show_trial(const TuningTrial& trial) {
  const std::string outcome =
      trial.failure.empty() ? fmt::format("{:.4g} ms", trial.milliseconds)
                            : "rejected: " + trial.failure.substr(0, trial.failure.find('\n'));
  fmt::print("{} [{}/{}] {}: {}\n", trial.kernel, trial.number, trial.count, trial.setting,
             outcome);
  std::fflush(stdout);
  return tuning_is_interrupted == 0;
}

void show_choice(const TunedKernel& tuned) {
  const bool has_gain = tuned.best.number != 1 && tuned.built_in.failure.empty();
  fmt::print("{}: {} ({})\n", tuned.best.kernel, tuned.best.setting,
             has_gain                 ? fmt::format("{:.2f} times as fast as the default",
                                                    tuned.built_in.milliseconds / tuned.best.milliseconds)
             : tuned.best.number == 1 ? "the default"
                                      : "the default does not work");
}

void run_tuning(const TuneOptions& options) {
  const Device device = options.device.find();
  const std::vector<std::string> known = tunable_kernels(device);
  if (options.lists) return fmt::print("{}\n", fmt::join(known, "\n"));
  for (const std::string& name : options.kernels) {
    if (std::ranges::find(known, name) == known.end()) {
      throw UsageError("no tunable kernel \"{}\"; this device has {}", name,
                       fmt::join(known, ", "));
    }
  }
  // After the driver has started, since its compiler may install handlers of its own.
  std::signal(SIGINT, interrupt_tuning);
  std::signal(SIGTERM, interrupt_tuning);
  fmt::print("tuning on {}\n", device.name());
  const std::vector<TunedKernel> stored =
      tune(device, options.kernels.empty() ? known : options.kernels, show_trial);
  std::ranges::for_each(stored, show_choice);
  fmt::print("stored {} in {}\n", counted(stored.size(), "kernel"), tuning_table_path());
  if (tuning_is_interrupted != 0) throw Error("tune: interrupted");
}

}  // namespace

void add_tune_command(CLI::App& app) {
  const auto options = std::make_shared<TuneOptions>();
  CLI::App& command =
      *app.add_subcommand("tune", "Find the fastest settings of the built-in kernels on a device");
  command.add_option("KERNEL", options->kernels, "Only these kernels; by default all")
      ->type_name("");
  command.add_flag("--list", options->lists, "List the kernels that can be tuned, and stop");
  options->device.add_to(command);
  command.footer(
      "Each setting's result is checked. Ctrl-C keeps the kernels that are done.\n"
      "Programs read the table from the cache's folder, or from CLADE_TUNING_FILE.\n\n"
      "Example:\n  clade tune --device gpu");
  command.callback([options] { run_tuning(*options); });
}

}  // namespace clade::cli
