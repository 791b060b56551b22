#include "jobs.hpp"
#include "ledger.hpp"
#include "support/devices.hpp"
#include "support/labels.hpp"
#include "support/stored_binaries.hpp"

#include <fmt/core.h>

#include <atomic>
#include <cstdlib>
#include <future>
#include <optional>

namespace clade::test {
namespace {

struct FaultKind {
  Status status;
  /// The driver refuses every later call too.
  bool lasts;
};

constexpr std::array<FaultKind, 3> fault_kinds{{{Status::out_of_resources, false},
                                                {Status::invalid_operation, false},
                                                {Status::out_of_host_memory, true}}};

/// Fails one driver call, counted over all threads. Calls that watch or end a command never fail.
class Fault {
 public:
  Fault(FaultKind kind, int position) : kind_(kind), calls_left_(position) {}

  Status answer(raw::Command command) {
    if (ends_commands(command)) return Status::success;
    const int left = calls_left_.fetch_sub(1);
    if (left == 0) struck_ = command;
    if (left > 0 || (left < 0 && !kind_.lasts)) return Status::success;
    if (!Ledger::is_release(command)) return kind_.status;
    if (command != raw::Command::svm_free) Ledger::misreport_next_release(kind_.status);
    return Status::success;
  }

  [[nodiscard]] bool has_struck() const { return calls_left_ < 0; }
  [[nodiscard]] std::string struck_call() const { return raw::to_string(struck_); }

 private:
  // No known driver refuses these for valid arguments, and nothing could be freed safely if one
  // did.
  static bool ends_commands(raw::Command command) {
    return command == raw::Command::get_event_info || command == raw::Command::wait_for_events ||
           command == raw::Command::set_user_event_status ||
           command == raw::Command::enqueue_unmap_mem_object ||
           command == raw::Command::enqueue_svm_unmap;
  }

  FaultKind kind_;
  std::atomic<int> calls_left_;
  std::atomic<raw::Command> struck_{};
};

struct Tally {
  int points = 0;
  int errors = 0;
};

// About a millisecond's worth.
int delay_rounds() { return shared_context().device().is_cpu() ? 300'000 : 3'000; }

/// Runs the job into the fault, and then once more on what it has left. True if the first threw.
bool run_and_recover(const Job& job, const std::shared_ptr<Fault>& fault) {
  std::optional<Workbench> bench(delay_rounds());
  bool threw = false;
  try {
    const raw::ScopedInterceptor scope([fault](raw::Command call) { return fault->answer(call); });
    job.run(*bench, 1);
    if (!fault->has_struck()) bench.emplace(delay_rounds());  // Destructors make calls too.
  } catch (const Error&) {
    threw = true;
  }
  EXPECT_NO_THROW(job.run(*bench, 2)) << "the next job";
  return threw;
}

void sweep(const Job& job, FaultKind kind, Tally& tally) {
  const References before = Ledger::references();
  for (int position = 0;; ++position) {
    const auto fault = std::make_shared<Fault>(kind, position);
    const auto place = [&] {
      return fmt::format("{}: {} {} call {}, {}", job.name, to_string(kind.status),
                         kind.lasts ? "from" : "at", position, fault->struck_call());
    };
    std::future<bool> threw = std::async(std::launch::async, run_and_recover, job, fault);
    if (threw.wait_for(std::chrono::minutes(1)) == std::future_status::timeout) {
      fmt::print(stderr, "Hang in {}\n", place());
      std::abort();
    }
    const bool has_failed = threw.get();
    ASSERT_EQ(Ledger::references_settling_at(before), before) << place();
    ASSERT_FALSE(testing::Test::HasFailure()) << place();
    if (!fault->has_struck()) {
      ASSERT_FALSE(has_failed) << job.name << " fails without a fault";
      return;
    }
    ++tally.points;
    if (has_failed) ++tally.errors;
  }
}

CLADE_LABELS(exhaustive);
TEST(FaultSweep, EachCallOfEachJobMayFail) {
  const std::vector<Job> jobs = supported_jobs();
  Workbench().program();
  const Ledger ledger;
  int points = 0;
  for (const Job& job : jobs) {
    {
      Workbench filling_caches;
      job.run(filling_caches, 0);
      store_binaries_now();
    }
    ASSERT_EQ(Ledger::references_settling_at({}), References()) << job.name;
    Tally tally;
    for (const FaultKind kind : fault_kinds) ASSERT_NO_FATAL_FAILURE(sweep(job, kind, tally));
    fmt::print("{:<18} {:>4} fault points: {:>4} errors, {:>4} right results\n", job.name,
               tally.points, tally.errors, tally.points - tally.errors);
    std::fflush(stdout);
    EXPECT_GT(tally.errors, 0) << job.name;
    points += tally.points;
  }
  fmt::print("{} fault points in all\n", points);
  EXPECT_GT(points, 0);
}

TEST(FaultSweep, TheLedgerSeesAReferenceThatIsNotReleased) {
  const Queue queue(shared_context());
  const Ledger ledger;
  raw::cl_mem memory = nullptr;
  {
    const Buffer<int> buffer(queue.context(), 10);
    const Event filled = queue.fill_async(buffer, 0);
    queue.finish();
    memory = buffer.native();
    ASSERT_EQ(raw::retain_mem_object(memory), Status::success);
    EXPECT_EQ(Ledger::references(), (References{{"events", 1}, {"memory objects", 2}}));
  }
  EXPECT_EQ(Ledger::references(), (References{{"memory objects", 1}}));
  EXPECT_EQ(Ledger::device_bytes(), 40);
  ASSERT_EQ(raw::release_mem_object(memory), Status::success);
}

}  // namespace
}  // namespace clade::test
