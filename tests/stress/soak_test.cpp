#include "jobs.hpp"
#include "ledger.hpp"
#include "support/devices.hpp"
#include "support/stored_binaries.hpp"

#include <fmt/core.h>
#include <malloc.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <future>
#include <random>

namespace clade::test {
namespace {

constexpr int soak_threads = 8;
constexpr int soak_rounds = 10;

#ifdef CLADE_TEST_SANITIZER
constexpr bool has_plain_heap = false;
#else
constexpr bool has_plain_heap = true;
#endif

std::int64_t soak_length() {
  const char* const text = std::getenv("CLADE_SOAK_COMMANDS");
  return text != nullptr ? std::stoll(text) : 100'000;
}

struct Footprint {
  std::int64_t heap_bytes;
  std::int64_t resident_bytes;
  std::int64_t device_bytes;
  std::int64_t references;
};

std::int64_t resident_bytes() {
  std::int64_t all_pages = 0;
  std::int64_t resident_pages = 0;
  std::ifstream("/proc/self/statm") >> all_pages >> resident_pages;
  return resident_pages * sysconf(_SC_PAGESIZE);
}

// How much the pool holds depends on how the threads happened to meet, so it is only bounded.
void come_to_rest(Workbench& bench) {
  const Stream& stream = bench.stream();
  synchronize(stream);
  bench.queue().finish();
  bench.staging().trim();
  bench.queue().finish();
  EXPECT_EQ(stream.usage().live_bytes, 0U);
  EXPECT_LE(stream.usage().pooled_bytes, soak_threads << 16);
  stream.set_limits({.pooled_bytes = 0});
  stream.set_limits({});
  // Other threads release what the last commands used.
  for (References last; std::exchange(last, Ledger::references()) != Ledger::references();) {
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
}

Footprint measure_footprint() {
  const struct mallinfo2 heap = mallinfo2();
  std::int64_t references = 0;
  for (const auto& [kind, open] : Ledger::references()) references += open;
  return {.heap_bytes = static_cast<std::int64_t>(heap.uordblks + heap.hblkhd),
          .resident_bytes = resident_bytes(),
          .device_bytes = Ledger::device_bytes(),
          .references = references};
}

void expect_flat(const Footprint& first, const Footprint& last) {
  constexpr int markers_of_a_stream = 4;
  EXPECT_LE(last.references, first.references + markers_of_a_stream);
  EXPECT_EQ(last.device_bytes, first.device_bytes);
  if (!has_plain_heap) return test::skip_part("a sanitizer keeps freed memory");
  // Each thread's allocator fills a cache. A leak of the smallest block from one command in 16
  // shows.
  EXPECT_LE(last.heap_bytes, first.heap_bytes + (1 << 20) + (2 * soak_length()));
  EXPECT_LE(last.resident_bytes, first.resident_bytes + (64 << 20));
}

/// Runs jobs at random on all threads, until the driver has had so many commands.
void run_mixed_jobs(const std::vector<Job>& jobs, Workbench& bench, std::int64_t until) {
  std::vector<int> weights(jobs.size());
  std::ranges::transform(jobs, weights.begin(), &Job::weight);
  const auto work = [&](int thread) {
    std::mt19937 random(until + thread);
    std::discrete_distribution<std::size_t> choose(weights.begin(), weights.end());
    while (Ledger::commands() < until) {
      jobs[choose(random)].run(bench, static_cast<int>(random() % 1000));
    }
  };
  std::vector<std::future<void>> threads(soak_threads);
  for (int thread = 0; thread < soak_threads; ++thread) {
    threads[thread] = std::async(std::launch::async, work, thread);
  }
  for (std::future<void>& thread : threads) thread.get();
}

void soak(const std::vector<Job>& jobs) {
  Workbench bench;
  for (const Job& job : jobs) {
    if (job.weight != 0) job.run(bench, 0);
    store_binaries_now();
  }
  const std::int64_t start = Ledger::commands();
  std::vector<Footprint> footprints;
  fmt::print("  commands   heap KiB   resident KiB   device bytes   references\n");
  for (int round = 1; round <= soak_rounds && !testing::Test::HasFailure(); ++round) {
    run_mixed_jobs(jobs, bench, start + (soak_length() * round / soak_rounds));
    come_to_rest(bench);
    const Footprint now = footprints.emplace_back(measure_footprint());
    fmt::print("{:>10} {:>10} {:>14} {:>14} {:>12}\n", Ledger::commands() - start,
               now.heap_bytes >> 10, now.resident_bytes >> 10, now.device_bytes, now.references);
    std::fflush(stdout);
  }
  // The driver's own pools grow during the first rounds.
  expect_flat(footprints[footprints.size() / 4], footprints.back());
}

CLADE_LABELS(threads);
TEST(Soak, MixedJobsOnEightThreadsLeaveNothingBehind) {
  const std::vector<Job> jobs = supported_jobs();
  Workbench().program();
  const Ledger ledger;
  soak(jobs);
  EXPECT_EQ(Ledger::references_settling_at({}), References());
}

}  // namespace
}  // namespace clade::test
