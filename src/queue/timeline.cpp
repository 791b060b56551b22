#include "queue/timeline.hpp"

#include "base/exit.hpp"
#include "base/immortal.hpp"
#include "base/trace.hpp"
#include "device/query.hpp"

#include <algorithm>
#include <limits>
#include <list>
#include <tuple>

namespace clade::detail {

/// One queue's row in the timeline.
struct Track {
  std::string name;
  bool has_device_times = false;
  /// What to add to the device's clock to get the host's.
  std::int64_t clock_offset = std::numeric_limits<std::int64_t>::min();
  std::int64_t last_end = 0;
};

namespace {

struct RecordedCommand {
  Progress progress;
  std::shared_ptr<Track> track;
  Span span;
  /// When the host saw it end; null if the device keeps times.
  std::shared_ptr<std::atomic<std::int64_t>> seen_ended;
};

std::optional<std::int64_t> device_time(const Progress& progress, raw::ProfilingInfo stage) {
  std::int64_t time = 0;
  const Status status =
      raw::get_event_profiling_info(progress.event.get(), stage, sizeof(time), &time, nullptr);
  return status == Status::success ? std::optional(time) : std::nullopt;
}

bool take_device_times(RecordedCommand& command) {
  const auto queued = device_time(command.progress, raw::ProfilingInfo::queued);
  const auto start = device_time(command.progress, raw::ProfilingInfo::start);
  const auto end = device_time(command.progress, raw::ProfilingInfo::end);
  if (!queued || !start || !end || *start < *queued || *end < *start) return false;
  // A command is queued just after it is issued, so the largest difference is the truest.
  std::int64_t& offset = command.track->clock_offset;
  offset = std::max(offset, command.span.issued - *queued);
  command.span.start = *start + offset;
  command.span.end = *end + offset;
  return true;
}

void estimate_times(RecordedCommand& command) {
  Span& span = command.span;
  const std::int64_t seen = command.seen_ended ? command.seen_ended->load() : span.issued;
  span.start = std::max(span.issued, command.track->last_end);
  span.end = std::max(span.start, seen != 0 ? seen : trace_time());
  span.is_estimated = true;
}

bool report_if_done(RecordedCommand& command) {
  const std::optional<Status> outcome = command.progress.outcome();
  if (!outcome) return false;
  if (*outcome != Status::success) command.span.outcome = "failed";
  if (*outcome != Status::success || command.seen_ended || !take_device_times(command)) {
    estimate_times(command);
  }
  command.track->last_end = command.span.end;
  report_span(command.span);
  return true;
}

class Timeline {
 public:
  Timeline() { at_exit(ExitStep::collect_timeline, report_ended_commands); }

  std::shared_ptr<Track> track_of(QueueState& queue) {
    const std::scoped_lock lock(mutex_);
    if (queue.activity.track) return queue.activity.track;
    const auto flags = query<raw::CommandQueueProperties>(
        raw::get_command_queue_info, queue.native.get(), raw::CommandQueueInfo::properties);
    queue.activity.track = std::make_shared<Track>(
        Track{.name = fmt::format("queue {} on {}", ++track_count_, queue.device.name()),
              .has_device_times = contains(flags, raw::CommandQueueProperties::profiling_enable)});
    return queue.activity.track;
  }

  void add(RecordedCommand command) {
    std::unique_lock lock(mutex_);
    commands_.push_back(std::move(command));
    if (commands_.size() < next_report_) return;
    lock.unlock();
    report_ended();
  }

  void report_ended() {
    const std::scoped_lock lock(mutex_);
    if (!is_tracing()) commands_.clear();
    for (auto command = commands_.begin(); command != commands_.end();) {
      command = report_if_done(*command) ? commands_.erase(command) : std::next(command);
    }
    next_report_ = 2 * commands_.size() + batch;
  }

  std::vector<Progress> unreported() {
    const std::scoped_lock lock(mutex_);
    std::vector<Progress> all;
    for (const RecordedCommand& command : commands_) all.push_back(command.progress);
    return all;
  }

 private:
  static constexpr std::size_t batch = 256;

  std::mutex mutex_;
  std::list<RecordedCommand> commands_;
  std::size_t next_report_ = batch;
  int track_count_ = 0;
};

}  // namespace

void record_command(QueueState& queue, const CommandSpec& command, const Progress& progress,
                    std::int64_t issued) {
  auto& timeline = immortal<Timeline>();
  const std::shared_ptr<Track> track = timeline.track_of(queue);
  RecordedCommand recorded{.progress = progress,
                           .track = track,
                           .span = {.track = track->name,
                                    .action = std::string(command.action),
                                    .name = std::string(command.name),
                                    .bytes = command.bytes,
                                    .grid = {command.grid.begin(), command.grid.end()},
                                    .issued = issued},
                           .seen_ended = nullptr};
  if (!track->has_device_times) {
    recorded.seen_ended = std::make_shared<std::atomic<std::int64_t>>(0);
    progress.when_ended([seen = recorded.seen_ended](Status) { *seen = trace_time(); },
                        Urgency::high);
  }
  timeline.add(std::move(recorded));
}

void report_ended_commands() { immortal<Timeline>().report_ended(); }

void wait_for_recorded_commands() {
  for (const Progress& progress : immortal<Timeline>().unreported()) {
    if (progress.user_events.any_pending()) continue;
    progress.flush();
    std::ignore = progress.wait();  // The span tells of a failure.
  }
}

}  // namespace clade::detail
