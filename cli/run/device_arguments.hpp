#pragma once

#include <clade/queue.hpp>

#include "run/job.hpp"

namespace clade::cli {

/// Whether the device is Oclgrind, which finds an overrun itself, and whose times mean nothing.
[[nodiscard]] bool is_simulated(const Device& device);

/// A warning if the job has more work-items than any of its buffers has numbers; else empty.
[[nodiscard]] std::string overrun_warning(const Job& job);

/// A job's arguments on the device. The job must outlive it.
///
/// Behind each buffer lies a margin, long enough for the grid, in which a kernel that overruns the
/// buffer does no harm and leaves a trace.
class DeviceArguments {
 public:
  DeviceArguments(Queue queue, Job& job);

  [[nodiscard]] const std::vector<Argument>& arguments() const noexcept { return arguments_; }
  /// Gives all that the kernel may write the contents that the job has for it.
  void restore_inputs() const;
  /// Replaces those by what the device has.
  void read_back(std::size_t index) const;
  /// Whether that would change anything.
  [[nodiscard]] bool has_changed(std::size_t index) const;
  /// Throws if the kernel has written into a margin.
  void check_margins() const;

 private:
  void add_buffer(const Value& value, std::size_t index, double items);
  [[nodiscard]] std::vector<std::byte> contents(std::size_t index) const;

  Queue queue_;
  std::span<Value> values_;
  std::vector<Buffer<std::byte>> buffers_;
  std::vector<Image> images_;
  std::vector<Sampler> samplers_;
  std::vector<Argument> arguments_;
};

}  // namespace clade::cli
