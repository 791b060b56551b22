#pragma once

#include <clade/runtime/stream.hpp>

#include <array>
#include <cstdint>
#include <functional>
#include <list>
#include <map>
#include <span>
#include <vector>

#include "compiler/plan.hpp"
#include "ops/hardware.hpp"
#include "ops/routine.hpp"
#include "runtime/group_too_large.hpp"
#include "runtime/lru_cache.hpp"
#include "runtime/stream_state.hpp"

namespace clade::ops {

/// A plan that is ready to run. Its sources have been dropped.
struct BuiltPlan {
  struct BuiltLaunch {
    /// Empty for a kernel that was built elsewhere.
    Kernel kernel;
    /// A hash of its source and name.
    std::uint64_t identity = 0;
  };

  compiler::Plan plan;
  /// It has the numbers for the sizes at which the plan was last found.
  compiler::SizeTrace trace;
  /// For each step.
  std::vector<std::vector<BuiltLaunch>> launches;

  /// Whether a step is for its library operation to enqueue.
  [[nodiscard]] bool is_built_elsewhere(std::size_t step) const {
    return !launches[step].empty() && !launches[step].front().kernel;
  }
};

/// Keeps, builds and launches the plans of one stream. Its caller holds the stream's lock.
class Executor final : public detail::PlanCache {
 public:
  Executor(detail::StreamState& stream, Hardware hardware)
      : stream_(stream), hardware_(std::move(hardware)) {}

  /// The stream's executor, made on first use.
  [[nodiscard]] static Executor& of(detail::StreamState& stream);

  [[nodiscard]] const Hardware& hardware() const noexcept { return hardware_; }

  /// A plan under this key that holds for these sizes, or else the one that `make` gives. That must
  /// take the same sizes as the inputs of its trace.
  [[nodiscard]] const BuiltPlan& find(const std::vector<std::int64_t>& key,
                                      std::span<const std::int64_t> sizes,
                                      const std::function<compiler::Plan()>& make);

  /// What `plan` gives for the largest groups that its kernels are not known to refuse.
  [[nodiscard]] Routine fit(const std::function<Routine(const Hardware&)>& plan) const;

  /// Enqueues a step's launches. `scalars` has each node's constant, seed or check.
  void launch(const BuiltPlan& built, std::size_t step, std::span<const Argument> slots,
              std::span<const std::uint64_t> scalars = {});

  /// Calls `run`, which finds a plan and launches it. If a kernel refuses its group only when it is
  /// launched, the plans are dropped and `run` is called again.
  template <class Run>
  void run_in_groups_that_fit(const Run& run) {
    while (true) {
      try {
        run();
        return shrink_to(stream_.limits().plans);
      } catch (const detail::GroupTooLarge&) {
        if (!std::exchange(has_new_limit_, false)) throw;
        shrink_to(0);
      }
    }
  }

  [[nodiscard]] std::size_t plan_count() const override { return plan_count_; }
  void shrink_to(std::size_t plans) override;

 private:
  /// Storage for the largest vector argument.
  using Packed = std::array<std::uint64_t, 16>;

  /// False if a kernel allows only smaller groups than were planned.
  [[nodiscard]] bool build(BuiltPlan& built);
  /// Records the largest group that a kernel allows. It gives whether the step should be planned
  /// again.
  bool note_limit(std::uint64_t identity, std::size_t limit, std::int64_t group_size);
  [[nodiscard]] Argument upload(const Numbers& numbers, const compiler::SizeTrace& trace,
                                std::span<const std::uint64_t> scalars,
                                std::list<detail::Block>& scratch);
  [[nodiscard]] const Buffer<std::uint32_t>& counters();

  detail::StreamState& stream_;
  Hardware hardware_;
  /// For each key, a plan for each size class, with the last one used first.
  detail::LruCache<std::vector<std::int64_t>, std::list<BuiltPlan>> plans_;
  std::size_t plan_count_ = 0;
  /// The kernels that have refused a group, and the largest that each allows.
  std::map<std::uint64_t, std::int64_t> group_limits_;
  bool has_new_limit_ = false;
  Buffer<std::uint32_t> counters_;

  // Kept between launches only for their capacity.
  std::vector<Argument> arguments_;
  std::vector<Packed> packed_;
};

/// Changes the hardware that a stream plans for, and forgets its plans.
void edit_hardware(const Stream& stream, const std::function<void(Hardware&)>& edit);

}  // namespace clade::ops
