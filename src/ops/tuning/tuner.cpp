#include "ops/tuning/tuner.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>

#include "ops/executor.hpp"

namespace clade::ops {
namespace {

// A setting must beat the default by more than timing varies.
constexpr double least_gain = 1.02;

std::string setting_text(const Setting& setting) {
  std::vector<std::string> knobs;
  for (const auto& [name, value] : setting) knobs.push_back(fmt::format("{}={}", name, value));
  return fmt::format("{}", fmt::join(knobs, " "));
}

// The best of several rounds, each long enough to hide the cost of the wait at its end.
double measure_milliseconds(const Stream& stream, const Trial& trial) {
  const auto time = [&](int runs) {
    const auto start = std::chrono::steady_clock::now();
    for (int run = 0; run < runs; ++run) trial.run();
    synchronize(stream);
    const std::chrono::duration<double, std::milli> spent =
        std::chrono::steady_clock::now() - start;
    return spent.count() / runs;
  };
  double best = time(1);
  const int runs = static_cast<int>(std::clamp(5 / best, 1.0, 100.0));
  const int rounds = static_cast<int>(std::clamp(200 / best, 1.0, 7.0));
  for (int round = 0; round < rounds; ++round) best = std::min(best, time(runs));
  return best;
}

void try_setting(const Stream& stream, const Trial& trial, TuningTrial& outcome) {
  try {
    trial.run();
    if (trial.check()) {
      outcome.milliseconds = measure_milliseconds(stream, trial);
    } else {
      outcome.failure = "its result is wrong";
    }
    // The check also spoils the result, so that the next setting cannot pass on this one's output.
    if (outcome.failure.empty() && !trial.check()) outcome.failure = "its result varies";
  } catch (const Error& error) {
    outcome.failure = error.what();
  }
}

}  // namespace

std::vector<Setting> settings_to_try(const Stream& stream, const Tunable& tunable) {
  detail::StreamState& state = detail::StreamState::of(stream);
  const auto lock = state.lock();
  Hardware hardware = Executor::of(state).hardware();
  hardware.tuned.clear();
  std::vector<Setting> settings = tunable.candidates(hardware);
  if (settings.empty()) return settings;
  const auto built_in = std::ranges::find(settings, choose_setting(tunable, hardware));
  std::rotate(settings.begin(), built_in, built_in + 1);
  return settings;
}

std::optional<TunedKernel> tune_kernel(const Stream& stream, const Tunable& tunable,
                                       const std::string& path, const TuningProgress& progress) {
  const std::vector<Setting> settings = settings_to_try(stream, tunable);
  const Trial trial = tunable.make_trial(stream);
  std::vector<TuningTrial> outcomes;
  for (const Setting& setting : settings) {
    edit_hardware(stream, [&](Hardware& hardware) {
      hardware.tuned[std::string(tunable.name)] = setting;
      hardware.on_trial = tunable.name;
    });
    TuningTrial& outcome = outcomes.emplace_back();
    outcome.kernel = tunable.name;
    outcome.setting = setting_text(setting);
    outcome.number = outcomes.size();
    outcome.count = settings.size();
    try_setting(stream, trial, outcome);
    if (progress && !progress(outcome)) return std::nullopt;
  }
  const TuningTrial& best = *std::ranges::min_element(outcomes, {}, [](const TuningTrial& each) {
    return std::pair(!each.failure.empty(),
                     each.milliseconds * (each.number == 1 ? 1 : least_gain));
  });
  if (!best.failure.empty()) {
    throw Error(fmt::format("tune {}: no setting works; the first: {}", tunable.name,
                            outcomes.front().failure));
  }
  // Later kernels' trials may use this one.
  const Setting& chosen = settings[best.number - 1];
  edit_hardware(stream,
                [&](Hardware& hardware) { hardware.tuned[std::string(tunable.name)] = chosen; });
  detail::store_setting(path, stream.device(), tunable.name, chosen);
  return TunedKernel{best, outcomes.front()};
}

}  // namespace clade::ops
