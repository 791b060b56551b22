#pragma once

#include <clade/raw/table.hpp>

#include <cstdint>
#include <map>
#include <string>

namespace clade::test {

/// How many references of each kind the driver has given out and not got back. No count is 0.
using References = std::map<std::string, std::int64_t>;

/// Stands between Clade and the driver, and counts what is created, retained and released. Only one
/// may live at a time. It takes no lock, which would hide races from ThreadSanitizer.
class Ledger {
 public:
  Ledger();

  [[nodiscard]] static References references();
  /// The same, once other threads have brought them down to `expected` or have had ample time to.
  [[nodiscard]] static References references_settling_at(const References& expected);
  /// The size of the buffers and images behind those references.
  [[nodiscard]] static std::int64_t device_bytes();
  /// How many commands have been enqueued.
  [[nodiscard]] static std::int64_t commands();

  [[nodiscard]] static bool is_release(raw::Command command);
  /// This thread's next release takes place, but reports this status.
  static void misreport_next_release(Status status);

 private:
  raw::ScopedTable scope_;
};

}  // namespace clade::test
