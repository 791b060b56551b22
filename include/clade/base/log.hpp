#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <string_view>

namespace clade {

/// How much is logged. Each level includes those before it; `trace` adds every OpenCL call.
enum class LogLevel : std::uint8_t { off, error, warning, info, debug, trace };

/// "off", "error" and so on: the values that `CLADE_LOG` takes.
[[nodiscard]] std::string_view to_string(LogLevel level) noexcept;

/// The level in force: the last one set, else that of `CLADE_LOG`, else `warning`.
[[nodiscard]] LogLevel log_level() noexcept;

/// Sets the level, whatever `CLADE_LOG` says.
void set_log_level(LogLevel level) noexcept;

/// Receives messages, one at a time, on any thread, a driver's too. What it throws is dropped.
using LogSink = std::function<void(LogLevel level, std::string_view message)>;

/// Replaces the sink and returns the previous one. An empty sink stands for standard error.
LogSink set_log_sink(LogSink sink);

/// Sends a message to the sink if its level is enabled.
void log_message(LogLevel level, std::string_view message) noexcept;

namespace detail {

// No level above this one is enabled. It is `trace` until the environment has been read.
extern constinit std::atomic<LogLevel> log_ceiling;

}  // namespace detail

/// Whether messages of `level` reach the sink. Ask before building a costly one.
[[nodiscard]] inline bool log_enabled(LogLevel level) noexcept {
  return level <= detail::log_ceiling.load(std::memory_order_relaxed) && level <= log_level();
}

}  // namespace clade
