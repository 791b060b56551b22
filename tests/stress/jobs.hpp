#pragma once

#include <clade/clade.hpp>

#include "runtime/staging.hpp"

#include <memory>
#include <numeric>
#include <vector>

namespace clade::test {

/// The number of elements that most jobs work on.
inline constexpr std::size_t job_size = 64;

template <class T = int>
std::vector<T> ascending(int first, std::size_t size = job_size) {
  std::vector<T> values(size);
  std::iota(values.begin(), values.end(), static_cast<T>(first));
  return values;
}

/// What jobs share, so that one meets whatever another has left behind. Each part is made on first
/// use; from then on, threads may share it.
class Workbench {
 public:
  /// With `delay_rounds`, `keep_busy` launches a kernel that loops so often.
  explicit Workbench(int delay_rounds = 0) : delay_rounds_(delay_rounds) {}

  const Queue& queue();
  const Stream& stream();
  detail::Staging& staging();
  const Program& program();
  /// `add(values, amount)`.
  const Kernel& add();

  /// Makes the commands that follow wait, so that they are still to run if the job fails.
  void keep_busy(const Queue& queue);

 private:
  int delay_rounds_;
  Queue queue_;
  Stream stream_;
  std::unique_ptr<detail::Staging> staging_;
  Program program_;
  Kernel add_;
};

/// A whole piece of work, which checks its own result. The seed, below 1000, varies its data.
struct Job {
  const char* name;
  void (*run)(Workbench& bench, int seed);
  /// Its share of a mixed load. Jobs with none disturb others, or take too long.
  int weight;
};

/// One job for each family of operations on tensors.
std::vector<Job> tensor_jobs();

/// Saves and loads tensors. It exists only if `clade::io` is built.
Job file_job();

/// All jobs that `default_device()` has the features for, and whose names match `CLADE_TEST_JOBS`
/// if that is set.
std::vector<Job> supported_jobs();

}  // namespace clade::test
