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

/// How to launch a kernel in one trial. What the arguments refer to must live until the next one.
struct TrialLaunch {
  Grid grid;
  std::vector<Argument> arguments;
};

/// What a `KernelTuner` found.
struct TuningResult {
  /// The fastest right setting, with its trial. It is empty only if the search was stopped early.
  KernelSetting best;
  TuningTrial best_trial;
  std::vector<TuningTrial> trials;
  /// False only if the search was stopped before it had beaten or tried what was stored before.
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

  /// `try_local({64, 128})`, or `try_local({{16, 16}, {32, 8}})`.
  KernelTuner& try_local(const std::vector<LocalSize>& sizes);
  KernelTuner& try_define(std::string name, std::vector<std::string> values);
  KernelTuner& try_define(std::string name, std::initializer_list<std::int64_t> values);
  /// Leaves out the combinations for which this is false.
  KernelTuner& only_if(std::function<bool(const KernelSetting&)> is_allowed);

  KernelTuner& tolerance(Tolerance tolerance);
  /// Does not compare the memory of this parameter, such as scratch space or a sum for each group.
  KernelTuner& ignore(std::string parameter);
  /// Compares no memory, and so leaves the checks to `verify`.
  KernelTuner& ignore_all();
  /// Also checks each setting by this function, which may read the buffers. It returns what is
  /// wrong, or an empty string.
  KernelTuner& verify(std::function<std::string()> check);
  KernelTuner& on_trial(TuningProgress progress);

  /// Runs the search on the queue's device. Each run starts from what the memory holds now, and it
  /// holds that again afterwards. Each new best is stored at once. Throws if no setting works.
  template <KernelArgument... Arguments>
  TuningResult tune(const Queue& queue, const Grid& grid, const Arguments&... arguments) const {
    return tune(queue, [&](const KernelSetting& /*setting*/, const Kernel& /*kernel*/) {
      return TrialLaunch{grid, {Argument(arguments)...}};
    });
  }

  /// The same, where the grid or the arguments depend on the setting. Its local size is applied to
  /// the grid afterwards.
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
