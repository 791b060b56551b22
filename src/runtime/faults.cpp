#include "runtime/faults.hpp"

#include <clade/async/when_all.hpp>

#include <algorithm>
#include <list>
#include <mutex>
#include <optional>
#include <string>

#include "runtime/blocking.hpp"

#include "device/event_state.hpp"

namespace clade::detail {
namespace {

class PendingCommands final : public FaultSource {
 public:
  explicit PendingCommands(const std::vector<Event>& commands)
      : commands_(commands.begin(), commands.end()) {}

  State poll(const Parts& /*parts*/) override {
    const std::scoped_lock lock(mutex_);
    for (; !commands_.empty(); commands_.pop_front()) {
      const std::optional<Status> outcome = state_of(commands_.front()).progress.outcome();
      if (outcome != Status::success) return outcome ? State::failed : State::unknown;
    }
    return State::succeeded;
  }

  void request(const Parts& /*parts*/, Verdict& verdict) override {
    const std::scoped_lock lock(mutex_);
    verdict.events.insert(verdict.events.end(), commands_.begin(), commands_.end());
  }

 private:
  std::mutex mutex_;
  std::list<Event> commands_;
};

[[noreturn]] void throw_failed_transfer(const Error& cause) {
  throw Error(
      std::string("read a tensor: a transfer that it depends on has failed: ") + cause.what(),
      cause.status());
}

}  // namespace

void Verdict::wait() const {
  try {
    for (const Event& event : events) wait_interruptibly(event);
  } catch (const Error& cause) {
    throw_failed_transfer(cause);
  }
  for (const auto& finding : findings) finding();
}

Future<void> Verdict::to_future() const {
  Promise<void> promise;
  Future<void> result = promise.future();
  const Future<void> ended = when_all(events);
  // It may run on a driver's thread, so it holds no OpenCL object.
  FutureAccess::outcome_of(ended).run_when_ready(
      [ended, to_call = findings, promise = std::move(promise)]() mutable {
        promise.set_from([&] {
          try {
            ended.get();
          } catch (const Error& cause) {
            throw_failed_transfer(cause);
          }
          for (const auto& finding : to_call) finding();
        });
      });
  return result;
}

Faults::Faults(std::shared_ptr<FaultSource> source, const FaultSource::Parts& parts)
    : entries_(std::make_shared<std::vector<Entry>>(1, Entry{std::move(source), parts})) {}

Faults::Faults(const std::vector<Event>& commands) {
  if (!commands.empty()) *this = {std::make_shared<PendingCommands>(commands), {}};
}

void Faults::add(const Faults& other) {
  if (!entries_) entries_ = other.entries_;
  if (!other || entries_ == other.entries_) return;
  auto merged = std::make_shared<std::vector<Entry>>(*entries_);
  for (const Entry& entry : *other.entries_) {
    const auto known = std::ranges::find(*merged, entry.source, &Entry::source);
    if (known == merged->end()) {
      merged->push_back(entry);
    } else {
      known->parts |= entry.parts;
    }
  }
  entries_ = std::move(merged);
}

Faults Faults::pruned() const {
  if (!entries_) return {};
  std::vector<Entry> kept;
  for (const Entry& entry : *entries_) {
    const FaultSource::State state = entry.source->poll(entry.parts);
    if (state != FaultSource::State::succeeded) kept.push_back(entry);
    if (state == FaultSource::State::failed) break;
  }
  if (kept.size() == entries_->size()) return *this;
  Faults rest;
  if (!kept.empty()) rest.entries_ = std::make_shared<std::vector<Entry>>(std::move(kept));
  return rest;
}

Verdict Faults::request() const {
  Verdict verdict;
  if (const Faults open = pruned()) {
    for (const Entry& entry : *open.entries_) entry.source->request(entry.parts, verdict);
  }
  return verdict;
}

}  // namespace clade::detail
