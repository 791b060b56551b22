#include <clade/async/executor.hpp>

#include "async/thread_pool.hpp"

#include <mutex>

namespace clade {
namespace {

struct ExecutorChoice {
  std::mutex mutex;
  std::shared_ptr<Executor> current = detail::thread_pool();
};

ExecutorChoice& executor_choice() {
  // Never destroyed: a driver may end a command while statics are being destroyed.
  static auto* const choice = new ExecutorChoice;
  return *choice;
}

}  // namespace

std::shared_ptr<Executor> executor() {
  ExecutorChoice& choice = executor_choice();
  const std::scoped_lock lock(choice.mutex);
  return choice.current;
}

std::shared_ptr<Executor> set_executor(std::shared_ptr<Executor> replacement) {
  if (!replacement) replacement = detail::thread_pool();
  ExecutorChoice& choice = executor_choice();
  const std::scoped_lock lock(choice.mutex);
  return std::exchange(choice.current, std::move(replacement));
}

}  // namespace clade
