#include <clade/async/when_all.hpp>

#include <atomic>
#include <memory>

namespace clade::detail {

Future<void> when_ended(std::span<Outcome* const> outcomes) {
  struct Countdown {
    std::atomic<std::size_t> remaining;
    Promise<void> promise;
  };
  const auto countdown = std::make_shared<Countdown>();
  // The extra count is this function's own, which also covers an empty list.
  countdown->remaining = outcomes.size() + 1;
  Future<void> result = countdown->promise.future();
  const Work arrive = [countdown] {
    if (--countdown->remaining == 0) countdown->promise.set_value();
  };
  for (Outcome* outcome : outcomes) outcome->run_when_ready(arrive);
  arrive();
  return result;
}

}  // namespace clade::detail
