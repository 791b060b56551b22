#include <clade/runtime/kernel_tuner.hpp>

#include <fmt/format.h>

#include <algorithm>

#include "program/native_program.hpp"
#include "program/preprocess.hpp"
#include "program/program_state.hpp"
#include "queue/launch_plan.hpp"
#include "runtime/tuning/stored_settings.hpp"
#include "runtime/tuning/written_memory.hpp"

namespace clade {
namespace {

constexpr std::size_t max_settings = 100'000;
// A setting is timed for this long, but at least `min_runs` and at most `max_runs` times.
constexpr double timing_milliseconds = 200;
constexpr std::size_t min_runs = 3;
constexpr std::size_t max_runs = 21;

bool is_plain_text(std::string_view text) {
  return std::ranges::all_of(text, [](char letter) { return letter >= ' ' && letter <= '~'; });
}

}  // namespace

/// One run of `tune`.
class KernelTuner::Search {
 public:
  using LaunchOf = std::function<TrialLaunch(const KernelSetting&, const Kernel&)>;

  Search(const KernelTuner& tuner, const Queue& queue, const LaunchOf& launch_of)
      : tuner_(tuner),
        launch_of_(launch_of),
        users_queue_(queue),
        queue_(queue.context(), queue.device(), QueueOptions().profiling()),
        table_(tuner.program_, tuner.kernel_, tuner.options_, queue.device()) {}

  TuningResult run() {
    const std::vector<KernelSetting> settings = tuner_.settings();
    count_ = settings.size();
    const KernelSetting written = as_written(settings.front());
    bool continues = written == settings.front() || try_setting(written, 0);
    for (std::size_t index = 0; continues && index < count_; ++index) {
      continues = try_setting(settings[index], index + 1) || index + 1 == count_;
    }
    if (continues && result_.best_trial.number == 0) {
      throw Error(fmt::format("tune \"{}\": no setting works; with {}: {}", tuner_.kernel_,
                              result_.trials.back().setting, result_.trials.back().failure));
    }
    if (continues) store_best();
    return std::move(result_);
  }

 private:
  using Contents = std::map<std::string, std::vector<std::byte>>;

  [[nodiscard]] std::optional<std::int64_t> macro_in_source(const BuildOptions& options,
                                                            const std::string& name) const {
    const Device device = queue_.device();
    return macro_number(
        assemble(table_.source(), options),
        [&](std::string_view each) { return device.supports(each); }, name);
  }

  // The setting that the kernel has untuned. It has the macros' values, since a grid may need them.
  [[nodiscard]] KernelSetting as_written(const KernelSetting& first) const {
    KernelSetting setting{.local = first.local};
    for (const auto& [name, value] : first.defines) {
      if (const auto number = macro_in_source(tuner_.options_, name))
        setting.defines[name] = std::to_string(*number);
    }
    for (const auto& [name, value] : tuner_.options_.defines()) {
      if (first.defines.contains(name)) setting.defines[name] = value;
    }
    return setting;
  }

  // Throws if the source overrides a define, since the grid would then be sized for the wrong
  // value.
  void require_in_force(const KernelSetting& setting) const {
    for (const auto& [name, value] : setting.defines) {
      const std::optional<std::int64_t> wanted = detail::plain_integer(value);
      const std::optional<std::int64_t> found =
          macro_in_source(setting.applied_to(tuner_.options_), name);
      if (!wanted || !found || wanted == found) continue;
      throw Error(fmt::format("the source defines {0} as {1} itself; put that under #ifndef {0}",
                              name, *found));
    }
  }

  // Settings that differ only in their local size follow each other.
  const Kernel& kernel_for(const KernelSetting& setting) {
    if (kernel_ && built_.defines == setting.defines) return kernel_;
    kernel_.reset();
    require_in_force(setting);
    const Context context = tuner_.program_.context();
    const auto program = detail::make_handle<Program, detail::ProgramState>(
        context, detail::create_from_text(context, "\n"), table_.source(), Origin::current());
    program.build({queue_.device()}, setting.applied_to(tuner_.options_));
    built_ = setting;
    return kernel_ = program.kernel(tuner_.kernel_);
  }

  [[nodiscard]] std::string difference(const detail::WrittenMemory& memory,
                                       std::span<const std::byte> contents) const {
    const auto expected = reference_->find(memory.name());
    if (expected == reference_->end() || expected->second.size() != contents.size()) {
      return fmt::format("{} has another size than the reference's; if that is meant, ignore it",
                         memory.name());
    }
    for (const Field& field : memory.fields()) {
      const Mismatches found = find_mismatches(
          field.gather(contents), field.gather(expected->second), field.dtype, tuner_.tolerance_);
      if (found.count == 0) continue;
      const Mismatches::Example& first = found.first.front();
      return fmt::format("its results differ: number {} of {}{}{} is {}, not {} ({} in all)",
                         first.index, memory.name(), field.name.empty() ? "" : ".", field.name,
                         first.actual, first.expected, found.count);
    }
    return {};
  }

  // The first results that pass become the reference.
  void check_results(std::span<const detail::WrittenMemory> written) {
    if (tuner_.check_) {
      if (const std::string wrong = tuner_.check_(); !wrong.empty()) throw Error(wrong);
    }
    Contents all;
    for (const detail::WrittenMemory& memory : written) {
      if (tuner_.ignores_all_ || tuner_.ignored_.contains(memory.name())) continue;
      const std::vector<std::byte>& contents = all[memory.name()] = memory.read();
      if (!reference_) continue;
      if (const std::string wrong = difference(memory, contents); !wrong.empty())
        throw Error(wrong);
    }
    if (!reference_) reference_ = std::move(all);
  }

  // The last run is checked like the first, since a race need not show at once.
  double time_runs(const Kernel& kernel, const TrialLaunch& launch,
                   std::span<const detail::WrittenMemory> written) {
    const auto run_once = [&] {
      for (const detail::WrittenMemory& memory : written) memory.restore();
      const Event done = queue_.launch_async(kernel, launch.grid, std::span(launch.arguments));
      return static_cast<double>(done.times().duration_ns()) / 1e6;
    };
    run_once();
    check_results(written);
    std::vector<double> times;
    for (double spent = 0;
         times.size() < min_runs || (spent < timing_milliseconds && times.size() < max_runs);) {
      spent += times.emplace_back(run_once());
    }
    check_results(written);
    std::ranges::sort(times);
    return times[times.size() / 2];
  }

  // Checks the arguments, and fixes the local size that the grid would get in a loop of launches.
  [[nodiscard]] Grid steady_state_grid(const Kernel& kernel, const TrialLaunch& launch) const {
    detail::KernelState& state = detail::state_of(kernel);
    const std::scoped_lock lock(state.launching);
    const detail::LaunchPlan plan = plan_launch(state, queue_.device(), launch.grid,
                                                launch.arguments, detail::Runs::repeatedly);
    return plan.group[0] == 0 ? plan.grid.local_by_driver() : plan.grid_with_group();
  }

  // Returns the time in milliseconds, and stores in `setting` the local size that it ran with.
  double measure(KernelSetting& setting) {
    const Kernel& kernel = kernel_for(setting);
    TrialLaunch launch = launch_of_(setting, kernel);
    launch.grid = setting.applied_to(launch.grid);
    setting.local.assign(launch.grid.local_sizes().begin(), launch.grid.local_sizes().end());
    launch.grid = steady_state_grid(kernel, launch);
    users_queue_.finish();
    const auto written = detail::written_memory(queue_, kernel.signature(), launch.arguments);
    const auto restore = [&] { std::ranges::for_each(written, &detail::WrittenMemory::restore); };
    try {
      const double milliseconds = time_runs(kernel, launch, written);
      restore();
      return milliseconds;
    } catch (...) {
      restore();
      throw;
    }
  }

  void store_best() {
    if (result_.is_stored || result_.best_trial.number == 0) return;
    table_.store(path_, result_.best);
    result_.is_stored = true;
  }

  // False if the search is to stop.
  bool try_setting(KernelSetting setting, std::size_t number) {
    TuningTrial trial{.kernel = tuner_.kernel_,
                      .setting = number == 0 ? "as written" : to_string(setting),
                      .number = number,
                      .count = count_,
                      .failure = {}};
    try {
      trial.milliseconds = measure(setting);
    } catch (const Error& error) {
      trial.failure = error.what();
    }
    const TuningTrial& best = result_.best_trial;
    if (number != 0 && trial.failure.empty() &&
        (best.number == 0 || trial.milliseconds < best.milliseconds)) {
      result_.best = setting;
      result_.best_trial = trial;
      result_.is_stored = false;
    }
    // An unfinished search must not replace the stored setting until it has tried that one too.
    if (number != 0 && setting == earlier_) earlier_.reset();
    if (!earlier_) store_best();
    result_.trials.push_back(trial);
    return !tuner_.progress_ || tuner_.progress_(trial);
  }

  const KernelTuner& tuner_;
  const LaunchOf& launch_of_;
  Queue users_queue_;
  Queue queue_;
  std::string path_ = detail::writable_table_path();
  detail::StoredSettings table_;
  std::optional<KernelSetting> earlier_ = table_.find();
  std::size_t count_ = 0;
  KernelSetting built_;
  Kernel kernel_;
  std::optional<Contents> reference_;
  TuningResult result_;
};

KernelTuner::KernelTuner(Program program, std::string kernel, BuildOptions options)
    : program_(std::move(program)), kernel_(std::move(kernel)), options_(std::move(options)) {}

KernelTuner& KernelTuner::try_local(const std::vector<LocalSize>& sizes) {
  local_sizes_.insert(local_sizes_.end(), sizes.begin(), sizes.end());
  return *this;
}

KernelTuner& KernelTuner::try_define(std::string name, std::vector<std::string> values) {
  const auto refuse = [&](std::string_view reason) {
    return ArgumentError(fmt::format(R"(tune "{}" over "{}": {})", kernel_, name, reason));
  };
  if (!detail::is_identifier(name)) throw refuse("that is not the name of a macro");
  if (values.empty()) throw refuse("there are no values to try");
  if (!std::ranges::all_of(values, is_plain_text))
    throw refuse("its values must be ASCII, on one line");
  if (std::ranges::count(defines_, name, &decltype(defines_)::value_type::first) != 0)
    throw refuse("its values have been given before");
  defines_.emplace_back(std::move(name), std::move(values));
  return *this;
}

KernelTuner& KernelTuner::try_define(std::string name, std::initializer_list<std::int64_t> values) {
  std::vector<std::string> texts;
  for (const std::int64_t value : values) texts.push_back(std::to_string(value));
  return try_define(std::move(name), std::move(texts));
}

KernelTuner& KernelTuner::only_if(std::function<bool(const KernelSetting&)> is_allowed) {
  is_allowed_ = std::move(is_allowed);
  return *this;
}

KernelTuner& KernelTuner::tolerance(Tolerance tolerance) {
  tolerance_ = tolerance;
  return *this;
}

KernelTuner& KernelTuner::ignore(std::string parameter) {
  ignored_.insert(std::move(parameter));
  return *this;
}

KernelTuner& KernelTuner::ignore_all() {
  ignores_all_ = true;
  return *this;
}

KernelTuner& KernelTuner::verify(std::function<std::string()> check) {
  check_ = std::move(check);
  return *this;
}

KernelTuner& KernelTuner::on_trial(TuningProgress progress) {
  progress_ = std::move(progress);
  return *this;
}

std::vector<KernelSetting> KernelTuner::settings() const {
  std::vector<KernelSetting> all(1);
  const auto combine = [&](const auto& values, const auto& apply) {
    if (all.size() * values.size() > max_settings) {
      throw ArgumentError(fmt::format("tune \"{}\": there are more than {} settings, the limit",
                                      kernel_, max_settings));
    }
    std::vector<KernelSetting> more;
    for (const KernelSetting& setting : all) {
      for (const auto& value : values) apply(more.emplace_back(setting), value);
    }
    all = std::move(more);
  };
  for (const auto& define : defines_) {
    combine(define.second, [&](KernelSetting& setting, const std::string& value) {
      setting.defines[define.first] = value;
    });
  }
  if (!local_sizes_.empty()) {
    combine(local_sizes_,
            [](KernelSetting& setting, const LocalSize& size) { setting.local = size.sizes; });
  }
  if (is_allowed_) std::erase_if(all, std::not_fn(is_allowed_));
  if (all.empty()) throw ArgumentError(fmt::format("tune \"{}\": no setting is allowed", kernel_));
  return all;
}

TuningResult KernelTuner::tune(
    const Queue& queue,
    const std::function<TrialLaunch(const KernelSetting&, const Kernel&)>& launch_of) const {
  return Search(*this, queue, launch_of).run();
}

}  // namespace clade
