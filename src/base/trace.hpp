#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

// Where builds and commands are reported, for `CLADE_TRACE` and for profilers.
namespace clade::detail {

/// Nanoseconds on the host's steady clock.
[[nodiscard]] std::int64_t trace_time() noexcept;

/// A piece of work that has ended.
struct Span {
  std::string track;   ///< "builds", or a queue.
  std::string action;  ///< "build", "launch", "write" and so on.
  std::string name{};  ///< Of the kernel or the program.
  std::size_t bytes = 0;
  std::vector<std::size_t> grid{};
  std::string outcome{};  ///< "failed", or how a build was done.
  std::int64_t issued = 0;
  std::int64_t start = 0;
  std::int64_t end = 0;
  /// Whether the times come from the host's clock, because the device recorded none.
  bool is_estimated = false;
};

class SpanSink {
 public:
  virtual ~SpanSink() = default;

  /// Called for one span at a time.
  virtual void add(const Span& span) = 0;
};

/// The sink gets every span until it is removed.
void add_span_sink(SpanSink& sink);
void remove_span_sink(SpanSink& sink) noexcept;

void report_span(const Span& span);

/// Whether there is a sink. The first call opens the file that `CLADE_TRACE` names.
[[nodiscard]] bool is_tracing();

}  // namespace clade::detail
