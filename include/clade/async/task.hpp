#pragma once

#include <clade/async/future.hpp>

#include <coroutine>
#include <exception>
#include <optional>
#include <utility>

namespace clade {

template <class T = void>
class Task;

namespace detail {

template <class T>
struct TaskResult {
  void return_value(T result) { value.emplace(std::move(result)); }
  std::optional<T> value;
};

template <>
struct TaskResult<void> {
  void return_void() { value.emplace(); }
  std::optional<NoValue> value;
};

template <class T>
struct TaskPromise : TaskResult<T> {
  using Coroutine = std::coroutine_handle<TaskPromise>;

  // Frees the frame first, so that whoever sees the result finds the parameters released.
  struct Finish : std::suspend_always {
    void await_suspend(Coroutine coroutine) const noexcept {
      TaskPromise ended = std::move(coroutine.promise());
      coroutine.destroy();
      if (ended.value) {
        ended.promise.set_value(std::move(*ended.value));
      } else {
        ended.promise.set_error(std::move(ended.error));
      }
    }
  };

  // Not an aggregate, or the compiler would initialise it from the coroutine's arguments.
  TaskPromise() = default;

  Task<T> get_return_object() { return Task<T>(Coroutine::from_promise(*this)); }
  std::suspend_always initial_suspend() noexcept { return {}; }
  Finish final_suspend() noexcept { return {}; }
  void unhandled_exception() noexcept {
    this->value.reset();
    error = std::current_exception();
  }

  Promise<T> promise;
  std::exception_ptr error;
};

}  // namespace detail

/// The return type of a coroutine. It starts when it is awaited or given to `sync_wait`,
/// `when_all` or `to_future`, runs on that thread until it must wait, and resumes on the executor.
template <class T>
class [[nodiscard]] Task {
 public:
  using promise_type = detail::TaskPromise<T>;

  Task(Task&& other) noexcept : coroutine_(std::exchange(other.coroutine_, nullptr)) {}
  Task& operator=(Task other) noexcept {
    std::swap(coroutine_, other.coroutine_);
    return *this;
  }
  ~Task() {
    if (coroutine_) coroutine_.destroy();
  }

  /// Starts the task and waits for it. A task runs once.
  detail::FutureAwaiter<T> operator co_await() { return detail::FutureAwaiter<T>(start()); }

  /// Starts the task, which then runs to its end even if the future is dropped.
  friend Future<T> to_future(Task& task) { return task.start(); }
  friend Future<T> to_future(Task&& task) { return task.start(); }

 private:
  friend promise_type;

  explicit Task(typename promise_type::Coroutine coroutine) : coroutine_(coroutine) {}

  Future<T> start() {
    if (!coroutine_) detail::throw_empty_result("Task");
    Future<T> result = coroutine_.promise().promise.future();
    std::exchange(coroutine_, nullptr).resume();
    return result;
  }

  typename promise_type::Coroutine coroutine_;
};

/// Blocks until a task, future or event has ended, and returns its value or throws its error.
template <class Operation>
auto sync_wait(Operation&& operation) {
  return to_future(std::forward<Operation>(operation)).get();
}

}  // namespace clade
