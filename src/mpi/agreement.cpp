// How ranks make sure that they are making the same call, before any data moves.

#include <clade/base/error.hpp>

#include <fmt/core.h>

#include "mpi/funnel.hpp"
#include "mpi/peers.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <thread>
#include <tuple>

namespace clade::mpi {
namespace {

// A statement completes the sentence "rank N ...", and starts with one of these.
constexpr std::string_view calling = "calls ";
constexpr std::string_view failing = "has failed: ";
constexpr std::string_view leaving = "has released its communicator";

// MPI's own wait would spin on a core that a CPU device can use. This one spins only at first, and
// then adds at most a sixteenth to the time that it has waited.
void wait_with_backoff(MPI_Request& request) {
  using namespace std::chrono_literals;
  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = Clock::now();
  while (!have_ended("wait for the other ranks", std::span(&request, 1))) {
    const Clock::duration pause = (Clock::now() - start) / 16;
    if (pause < 50us) {
      std::this_thread::yield();
    } else {
      std::this_thread::sleep_for(std::min<Clock::duration>(pause, 1ms));
    }
  }
}

bool is_same_everywhere(std::uint64_t number, MPI_Comm communicator) {
  std::array bits_set{number, ~number};
  MPI_Request request = MPI_REQUEST_NULL;
  call_mpi("compare the ranks' calls", [&] {
    return MPI_Iallreduce(MPI_IN_PLACE, bits_set.data(), 2, MPI_UINT64_T, MPI_BOR, communicator,
                          &request);
  });
  wait_with_backoff(request);
  return bits_set[0] == ~bits_set[1];
}

[[noreturn]] void throw_disagreement(const std::vector<std::string>& statements, int rank) {
  const std::string& own = statements[rank];
  auto other = std::ranges::find_if(
      statements, [](const std::string& statement) { return !statement.starts_with(calling); });
  if (other != statements.end()) {
    throw Error(fmt::format("{}: rank {} {}", own.substr(calling.size()),
                            other - statements.begin(), *other));
  }
  other = std::ranges::find_if(
      statements, [&](const std::string& statement) { return statement != statements.front(); });
  throw ShapeError(fmt::format("the ranks disagree: rank 0 {}, but rank {} {}", statements.front(),
                               other - statements.begin(), *other));
}

}  // namespace

std::vector<std::string> Peers::compare(const std::string& statement) const {
  if (is_same_everywhere(std::hash<std::string>()(statement), communicator_)) return {};
  std::vector<std::string> statements;
  for (const std::int64_t length : all_gather(std::ssize(statement))) {
    const int speaker = static_cast<int>(statements.size());
    statements.push_back(speaker == rank_ ? statement : std::string(length, ' '));
    broadcast(std::as_writable_bytes(std::span(statements.back())), speaker);
  }
  // Ranks that were built with different standard libraries hash differently.
  if (std::ranges::count(statements, statement) == size_) statements.clear();
  return statements;
}

void Peers::agree(const std::function<std::string()>& prepare) const {
  std::string call;
  try {
    call = prepare();
  } catch (const std::exception& error) {
    std::ignore = compare(fmt::format("{}{}", failing, error.what()));
    throw;
  }
  const std::vector<std::string> statements = compare(std::string(calling) + call);
  if (!statements.empty()) throw_disagreement(statements, rank_);
}

void Peers::leave() {
  while (!compare(std::string(leaving)).empty()) {
  }
  call_mpi("free a communicator", [&] { return MPI_Comm_free(&communicator_); });
}

}  // namespace clade::mpi
