#pragma once

#include <clade/device/event.hpp>

#include <bitset>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

namespace clade::detail {

/// The events to wait for, and the checks to run afterwards, to learn whether a value is valid.
struct Verdict {
  std::vector<Event> events;
  /// Each throws if it has found a fault. They are called once the events have ended.
  std::vector<std::function<void()>> findings;

  [[nodiscard]] bool is_empty() const noexcept { return events.empty() && findings.empty(); }
  /// Blocks, and throws the first fault.
  void wait() const;
  /// Fails with the first fault.
  [[nodiscard]] Future<void> to_future() const;
};

/// Work on a device, with numbered parts that may turn out to have failed. It is thread-safe.
class FaultSource {
 public:
  static constexpr std::size_t most_parts = 256;
  using Parts = std::bitset<most_parts>;
  enum class State : std::uint8_t { unknown, succeeded, failed };

  virtual ~FaultSource() = default;

  /// What is known by now. It neither waits nor enqueues.
  [[nodiscard]] virtual State poll(const Parts& parts) = 0;
  /// Enqueues what it takes to learn the outcome, and adds that to `verdict`.
  virtual void request(const Parts& parts, Verdict& verdict) = 0;
};

/// The errors that only the device can see, and that would make a value invalid.
///
/// A result inherits the faults of all its inputs, and reading it requests their `Verdict`. Most
/// values have none, and then this holds only a null pointer.
class Faults {
 public:
  Faults() = default;
  Faults(std::shared_ptr<FaultSource> source, const FaultSource::Parts& parts);
  /// The failure of any of the commands that write a value.
  explicit Faults(const std::vector<Event>& commands);

  explicit operator bool() const noexcept { return entries_ != nullptr; }
  /// Whether one is a copy of the other.
  friend bool operator==(const Faults&, const Faults&) = default;

  /// Adds the faults of another value. Of several faults, the one added first is thrown.
  void add(const Faults& other);
  /// A copy without the sources that have succeeded or that follow a failed one. This keeps the
  /// list short in a loop of any length.
  [[nodiscard]] Faults pruned() const;
  /// Enqueues what is needed to learn the outcome, and does not wait. Call it before enqueuing a
  /// read, so that one wait covers both.
  [[nodiscard]] Verdict request() const;

 private:
  struct Entry {
    std::shared_ptr<FaultSource> source;
    FaultSource::Parts parts;
  };

  std::shared_ptr<const std::vector<Entry>> entries_;
};

}  // namespace clade::detail
