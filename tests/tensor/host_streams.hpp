#pragma once

#include <clade/raw/table.hpp>
#include <clade/runtime/stream.hpp>

namespace clade::test {

/// Streams on which formulas can be written with no driver, though not evaluated. While this lives,
/// OpenCL is a stub that can only describe a device and make a queue. Real objects can still be
/// waited for and released.
class DriverlessStreams {
 public:
  DriverlessStreams();

  /// On a device that has doubles and 64-bit atomics, or on one that has neither.
  [[nodiscard]] const Stream& get(bool has_doubles) const { return has_doubles ? full_ : bare_; }
  /// The OpenCL calls that this thread has tried since the streams were made.
  [[nodiscard]] int calls() const { return calls_; }

 private:
  raw::ScopedTable table_;
  Stream full_;
  Stream bare_;
  int calls_ = 0;
  raw::ScopedInterceptor counter_;
};

}  // namespace clade::test
