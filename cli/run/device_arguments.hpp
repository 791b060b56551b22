#pragma once

#include <clade/queue.hpp>

#include "run/job.hpp"

namespace clade::cli {

/// Whether the device is Oclgrind, which finds an overrun itself, and whose times mean nothing.
[[nodiscard]] bool is_simulated(const Device& device);

/// A warning if the job has more work-items than any of its buffers has elements; else empty.
[[nodiscard]] std::string overrun_warning(const Job& job);

/// A job's arguments on the device. The job must outlive it.
///
/// Each buffer is followed by a guard region that is long enough for the grid, so that a kernel
/// which overruns the buffer does no harm and is detected.
class DeviceArguments {
 public:
  DeviceArguments(Queue queue, Job& job);

  [[nodiscard]] const std::vector<Argument>& arguments() const noexcept { return arguments_; }
  /// Uploads again every argument that the kernel may have written.
  void restore_inputs() const;
  /// Downloads an argument into the job's value.
  void read_back(std::size_t index) const;
  /// Whether an argument on the device differs from the job's value.
  [[nodiscard]] bool has_changed(std::size_t index) const;
  /// Throws if the kernel has written into a guard region.
  void check_guards() const;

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
