#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace clade {

/// The totals for one kernel, one program's builds, or one kind of transfer.
struct ProfileRow {
  std::string action;  ///< "launch", "build", "write" and so on.
  std::string name;    ///< Of the kernel or the program.
  std::uint64_t count = 0;
  std::uint64_t bytes = 0;  ///< Transferred, or of the source that was built.
  std::uint64_t total_ns = 0;
  std::uint64_t min_ns = 0;
  std::uint64_t max_ns = 0;
  /// Whether some of the times are as the host saw them; see `Profiler`.
  bool is_estimated = false;
};

/// Times the builds, transfers and kernels of the whole process for as long as it lives.
///
/// The times are the device's own for a queue that has `QueueOptions().profiling()` or is made
/// while a profiler lives. For other queues they are estimates, which include the driver's delays.
class Profiler {
 public:
  Profiler();
  Profiler(const Profiler&) = delete;
  Profiler& operator=(const Profiler&) = delete;
  ~Profiler();

  /// The totals so far, longest first. It waits for the commands that no user event holds back.
  [[nodiscard]] std::vector<ProfileRow> summary() const;

 private:
  class Totals;
  std::unique_ptr<Totals> totals_;
};

/// The summary as a table.
[[nodiscard]] std::string to_string(const Profiler& profiler);

}  // namespace clade
