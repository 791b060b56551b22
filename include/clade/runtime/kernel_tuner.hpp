#pragma once

#include <clade/queue/queue.hpp>
#include <clade/runtime/comparison.hpp>
#include <clade/runtime/kernel_setting.hpp>
#include <clade/runtime/tuning.hpp>

#include <functional>
#include <initializer_list>
#include <set>
#include <string>
#include <vector>

namespace clade {

/// A local size to try: `64`, or `{16, 16}`.
struct LocalSize {
  template <class... Sizes>
    requires detail::GridSizes<Sizes...>
  LocalSize(Sizes... sides) : sizes{detail::grid_size(sides)...} {}
  explicit LocalSize(std::vector<std::size_t> sides) : sizes(std::move(sides)) {}

  std::vector<std::size_t> sizes;
};

/// How to launch a kernel in one trial. What the arguments refer to must live until the next trial.
struct TrialLaunch {
  Grid grid;
  std::vector<Argument> arguments;
};

/// What a `KernelTuner` found.
struct TuningResult {
  /// The fastest setting with correct results. If the search was stopped before it found one, this
  /// is empty and `best_trial.number` is 0.
  KernelSetting best;
  /// The trial that measured `best`.
  TuningTrial best_trial;
  /// Every trial in the order of the search, failed ones included.
  std::vector<TuningTrial> trials;
  /// Whether `best` is in the tuning table. A search that was stopped early stores nothing unless
  /// it has found a best, and has also tried the setting that was stored before, if any.
  bool is_stored = false;
};

/// Finds the fastest defines and local size for a kernel of your own on one device, and stores them
/// for `tuned_setting`.
///
/// It tries every combination. One that does not build or launch is skipped, and one whose results
/// differ from the reference's is rejected. The reference is the kernel as it is written, with the
/// first local size; if that fails, it is the first setting that runs.
class KernelTuner {
 public:
  /// The program must be from source. It need not be built, and is left as it is.
  KernelTuner(Program program, std::string kernel, BuildOptions options = {});

  /// Adds local sizes to try: `try_local({64, 128})`, or `try_local({{16, 16}, {32, 8}})`.
  KernelTuner& try_local(const std::vector<LocalSize>& sizes);
  /// Adds a macro with the values to try: `try_define("TILE", {8, 16})`. Each name may come once.
  KernelTuner& try_define(std::string name, std::vector<std::string> values);
  KernelTuner& try_define(std::string name, std::initializer_list<std::int64_t> values);
  /// Skips the combinations for which `is_allowed` returns false.
  KernelTuner& only_if(std::function<bool(const KernelSetting&)> is_allowed);

  /// Sets how far a setting's results may differ from the reference's.
  KernelTuner& tolerance(Tolerance tolerance);
  /// Does not compare the memory of this parameter, such as scratch space or a sum for each group.
  KernelTuner& ignore(std::string parameter);
  /// Compares no memory, and so leaves the checks to `verify`.
  KernelTuner& ignore_all();
  /// Also checks each setting with `check`, which may read the buffers. It returns a description of
  /// what is wrong, or an empty string if the results are correct.
  KernelTuner& verify(std::function<std::string()> check);
  /// Calls `progress` after each trial, which may stop the search.
  KernelTuner& on_trial(TuningProgress progress);

  /// Runs the search on the queue's device. The memory that the kernel writes is restored before
  /// each run, and again at the end. Each new best is stored at once. Throws if no setting works.
  template <KernelArgument... Arguments>
  TuningResult tune(const Queue& queue, const Grid& grid, const Arguments&... arguments) const {
    return tune(queue, [&](const KernelSetting& /*setting*/, const Kernel& /*kernel*/) {
      return TrialLaunch{grid, {Argument(arguments)...}};
    });
  }

  /// The same for a grid or arguments that depend on the setting. The setting's local size is
  /// applied to the grid that `launch_of` returns.
  TuningResult tune(
      const Queue& queue,
      const std::function<TrialLaunch(const KernelSetting&, const Kernel&)>& launch_of) const;

 private:
  class Search;

  [[nodiscard]] std::vector<KernelSetting> settings() const;

  Program program_;
  std::string kernel_;
  BuildOptions options_;
  std::vector<LocalSize> local_sizes_;
  std::vector<std::pair<std::string, std::vector<std::string>>> defines_;
  std::function<bool(const KernelSetting&)> is_allowed_;
  Tolerance tolerance_;
  std::set<std::string> ignored_;
  bool ignores_all_ = false;
  std::function<std::string()> check_;
  TuningProgress progress_;
};

}  // namespace clade
