#include <clade/async/executor.hpp>

#include "async/thread_pool.hpp"
#include "base/immortal.hpp"

#include <mutex>

namespace clade {
namespace {

struct ExecutorChoice {
  std::mutex mutex;
  std::shared_ptr<Executor> current = detail::thread_pool();
};

}  // namespace

std::shared_ptr<Executor> executor() {
  auto& choice = detail::immortal<ExecutorChoice>();
  const std::scoped_lock lock(choice.mutex);
  return choice.current;
}

std::shared_ptr<Executor> set_executor(std::shared_ptr<Executor> replacement) {
  if (!replacement) replacement = detail::thread_pool();
  auto& choice = detail::immortal<ExecutorChoice>();
  const std::scoped_lock lock(choice.mutex);
  return std::exchange(choice.current, std::move(replacement));
}

}  // namespace clade
