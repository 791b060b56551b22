#include <clade/base/log.hpp>

#include "base/immortal.hpp"
#include "base/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <mutex>
#include <utility>

namespace clade {
namespace {

constexpr std::array<std::string_view, 6> level_names{"off",  "error", "warning",
                                                      "info", "debug", "trace"};

struct LogOutput {
  std::recursive_mutex mutex;  // A sink may call Clade, which may log.
  LogSink sink;
};

void print_to_stderr(LogLevel level, std::string_view message) {
  fmt::print(stderr, "clade {}: {}\n", to_string(level), message);
}

LogLevel level_from_environment() {
  const auto name = detail::environment_variable("CLADE_LOG");
  if (!name) return LogLevel::warning;
  const auto* found = std::ranges::find(level_names, *name);
  if (found != level_names.end()) return static_cast<LogLevel>(found - level_names.begin());
  print_to_stderr(LogLevel::warning, fmt::format("CLADE_LOG is \"{}\", but must be one of {}",
                                                 *name, fmt::join(level_names, ", ")));
  return LogLevel::warning;
}

std::atomic<LogLevel>& settled_level() noexcept {
  [[maybe_unused]] static const LogLevel initial = detail::log_ceiling = level_from_environment();
  return detail::log_ceiling;
}

}  // namespace

constinit std::atomic<LogLevel> detail::log_ceiling{LogLevel::trace};

std::string_view to_string(LogLevel level) noexcept {
  return level_names[static_cast<std::size_t>(level)];
}

LogLevel log_level() noexcept { return settled_level(); }

void set_log_level(LogLevel level) noexcept { settled_level() = level; }

LogSink set_log_sink(LogSink sink) {
  auto& output = detail::immortal<LogOutput>();
  const std::scoped_lock lock(output.mutex);
  return std::exchange(output.sink, std::move(sink));
}

void log_message(LogLevel level, std::string_view message) noexcept {
  if (level == LogLevel::off || !log_enabled(level)) return;
  try {
    auto& output = detail::immortal<LogOutput>();
    const std::scoped_lock lock(output.mutex);
    const LogSink sink = output.sink ? output.sink : print_to_stderr;
    sink(level, message);
  } catch (...) {  // NOLINT(bugprone-empty-catch): callers include destructors and C callbacks.
  }
}

}  // namespace clade
