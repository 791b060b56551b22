#include <clade/queue/profiler.hpp>

#include "base/fork.hpp"
#include "base/trace.hpp"
#include "queue/timeline.hpp"

#include <algorithm>
#include <map>

namespace clade {

class Profiler::Totals final : public detail::SpanSink {
 public:
  void add(const detail::Span& span) override {
    if (span.issued < started_) return;
    const auto duration = static_cast<std::uint64_t>(span.end - span.start);
    const std::scoped_lock lock(mutex_);
    const ProfileRow first{.action = span.action, .name = span.name, .min_ns = duration};
    ProfileRow& row = rows_.try_emplace({span.action, span.name}, first).first->second;
    ++row.count;
    row.bytes += span.bytes;
    row.total_ns += duration;
    row.min_ns = std::min(row.min_ns, duration);
    row.max_ns = std::max(row.max_ns, duration);
    row.is_estimated = row.is_estimated || span.is_estimated;
  }

  std::vector<ProfileRow> rows() {
    const std::scoped_lock lock(mutex_);
    std::vector<ProfileRow> all;
    all.reserve(rows_.size());
    for (const auto& [key, row] : rows_) all.push_back(row);
    return all;
  }

 private:
  std::int64_t started_ = detail::trace_time();
  std::mutex mutex_;
  std::map<std::pair<std::string, std::string>, ProfileRow> rows_;
};

Profiler::Profiler() : totals_(std::make_unique<Totals>()) { detail::add_span_sink(*totals_); }

Profiler::~Profiler() {
  if (detail::is_forked_child()) return;
  detail::remove_span_sink(*totals_);
  try {
    detail::report_ended_commands();  // This releases their events.
  } catch (const std::exception& error) {
    detail::log(LogLevel::warning, "end a profiler: {}", error.what());
  }
}

std::vector<ProfileRow> Profiler::summary() const {
  detail::wait_for_recorded_commands();
  detail::report_ended_commands();
  std::vector<ProfileRow> rows = totals_->rows();
  std::ranges::stable_sort(rows, std::greater(), &ProfileRow::total_ns);
  return rows;
}

std::string to_string(const Profiler& profiler) {
  const std::vector<ProfileRow> rows = profiler.summary();
  const auto title = [](const ProfileRow& row) {
    return row.name.empty() ? row.action : row.action + ' ' + row.name;
  };
  const auto in_ms = [](std::uint64_t nanoseconds) {
    return static_cast<double>(nanoseconds) / 1e6;
  };
  std::size_t width = 4;
  for (const ProfileRow& row : rows) width = std::max(width, title(row).size());

  std::string table =
      fmt::format("{:<{}} {:>8} {:>11} {:>10} {:>10} {:>10} {:>13}\n", "work", width, "count",
                  "total ms", "mean ms", "min ms", "max ms", "bytes");
  for (const ProfileRow& row : rows) {
    table += fmt::format("{:<{}} {:>8} {:>11.3f} {:>10.3f} {:>10.3f} {:>10.3f} {:>13}{}\n",
                         title(row), width, row.count, in_ms(row.total_ns),
                         in_ms(row.total_ns / row.count), in_ms(row.min_ns), in_ms(row.max_ns),
                         row.bytes == 0 ? "-" : std::to_string(row.bytes),
                         row.is_estimated ? "  estimated" : "");
  }
  return table;
}

}  // namespace clade
