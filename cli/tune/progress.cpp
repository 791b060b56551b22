#include "tune/progress.hpp"

#include <clade/base/error.hpp>

#include <fmt/core.h>

#include <csignal>
#include <cstdio>

namespace clade::cli {
namespace {

volatile std::sig_atomic_t tuning_is_interrupted = 0;

extern "C" void interrupt_tuning(int signal) {
  tuning_is_interrupted = 1;
  std::signal(signal, SIG_DFL);
}

// The first line, or of a compiler's log the first error.
std::string_view summary_of(std::string_view failure) {
  if (const std::size_t error = failure.find("error: "); error != std::string_view::npos) {
    failure.remove_prefix(failure.rfind('\n', error) + 1);
  }
  return failure.substr(0, failure.find('\n'));
}

}  // namespace

void catch_interruption() {
  std::signal(SIGINT, interrupt_tuning);
  std::signal(SIGTERM, interrupt_tuning);
}

bool show_trial(const TuningTrial& trial) {
  const std::string outcome = trial.failure.empty()
                                  ? fmt::format("{:.4g} ms", trial.milliseconds)
                                  : fmt::format("rejected: {}", summary_of(trial.failure));
  const std::string place =
      trial.number == 0 ? "" : fmt::format(" [{}/{}]", trial.number, trial.count);
  fmt::print("{}{} {}: {}\n", trial.kernel, place, trial.setting, outcome);
  std::fflush(stdout);
  return tuning_is_interrupted == 0;
}

void throw_if_interrupted() {
  if (tuning_is_interrupted != 0) throw Error("tune: interrupted");
}

}  // namespace clade::cli
