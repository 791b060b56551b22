#include "base/trace.hpp"

#include "base/exit.hpp"
#include "base/immortal.hpp"
#include "base/system.hpp"
#include "base/trace_file.hpp"

#include <atomic>
#include <chrono>
#include <memory>
#include <mutex>

namespace clade::detail {
namespace {

struct SpanSinks {
  std::mutex mutex;
  std::vector<SpanSink*> all;
  std::unique_ptr<SpanSink> file;
};

constinit std::atomic<bool> has_span_sinks{false};

void close_environment_trace() {
  auto& sinks = immortal<SpanSinks>();
  remove_span_sink(*sinks.file);
  sinks.file.reset();
}

bool open_environment_trace() {
  const std::optional<std::string> path = environment_variable("CLADE_TRACE");
  if (!path || is_exiting()) return false;
  auto& sinks = immortal<SpanSinks>();
  sinks.file = open_trace_file(*path);
  if (!sinks.file) return false;
  add_span_sink(*sinks.file);
  at_exit(ExitStep::close_trace, close_environment_trace);
  return true;
}

}  // namespace

std::int64_t trace_time() noexcept {
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void add_span_sink(SpanSink& sink) {
  auto& sinks = immortal<SpanSinks>();
  const std::scoped_lock lock(sinks.mutex);
  sinks.all.push_back(&sink);
  has_span_sinks = true;
}

void remove_span_sink(SpanSink& sink) noexcept {
  auto& sinks = immortal<SpanSinks>();
  const std::scoped_lock lock(sinks.mutex);
  std::erase(sinks.all, &sink);
  has_span_sinks = !sinks.all.empty();
}

void report_span(const Span& span) {
  auto& sinks = immortal<SpanSinks>();
  const std::scoped_lock lock(sinks.mutex);
  for (SpanSink* sink : sinks.all) sink->add(span);
}

bool is_tracing() {
  [[maybe_unused]] static const bool opened = open_environment_trace();
  return has_span_sinks.load(std::memory_order_relaxed);
}

}  // namespace clade::detail
