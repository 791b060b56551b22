#pragma once

#include <clade/async/future_state.hpp>

#include <coroutine>
#include <exception>
#include <memory>
#include <type_traits>
#include <utility>

namespace clade {

template <class T>
class Promise;

namespace detail {

template <class T>
class FutureAwaiter;
struct FutureAccess;

}  // namespace detail

/// A result that arrives later. Copies share it, and dropping a future never blocks or cancels.
template <class T>
class Future {
 public:
  using value_type = T;

  /// An empty future.
  Future() = default;

  /// False for an empty future.
  explicit operator bool() const noexcept { return state_ != nullptr; }

  /// Whether `get()` would return, or throw, at once.
  [[nodiscard]] bool ready() const { return state().ready(); }

  /// Blocks until the operation has ended, and throws its error if it failed.
  void wait() const { state().wait(); }

  /// Waits, and returns a copy of the value. A value that cannot be copied is moved out.
  T get() const& { return take(false); }

  /// The same, but moves the value out if no other future shares it.
  T get() && {
    const Future last = std::move(*this);
    return last.take(last.state_.use_count() == 1);
  }

  /// Calls `function` on the executor, with the value if there is one, and gives a future of what
  /// it returns. An error skips `function` and passes to that future.
  template <class Function>
  auto then(Function function) const& {
    return Future(*this).then(std::move(function));
  }
  template <class Function>
  auto then(Function function) &&;

  /// Suspends a coroutine until the result is there; it then resumes on the executor.
  detail::FutureAwaiter<T> operator co_await() const& { return detail::FutureAwaiter<T>(*this); }
  detail::FutureAwaiter<T> operator co_await() && {
    return detail::FutureAwaiter<T>(std::move(*this));
  }

 private:
  friend class Promise<T>;
  friend struct detail::FutureAccess;

  explicit Future(std::shared_ptr<detail::FutureState<T>> state) : state_(std::move(state)) {}

  [[nodiscard]] detail::FutureState<T>& state() const {
    if (!state_) detail::throw_empty_result("Future");
    return *state_;
  }

  T take([[maybe_unused]] bool is_last_reader) const {
    wait();
    if constexpr (!std::is_void_v<T>) {
      auto& value = state_->value;
      if (!value) detail::throw_empty_result("Future");
      if constexpr (detail::is_copyable<T>) {
        if (!is_last_reader) return *value;
      }
      T result = std::move(*value);
      value.reset();
      return result;
    }
  }

  std::shared_ptr<detail::FutureState<T>> state_;
};

/// The producing end of a `Future`. The first result counts and later ones are ignored; a promise
/// destroyed without one fails its future.
template <class T>
class Promise {
 public:
  Promise() : state_(std::make_shared<detail::FutureState<T>>()) {}
  Promise(Promise&&) noexcept = default;
  Promise& operator=(Promise other) noexcept {
    std::swap(state_, other.state_);
    std::swap(future_taken_, other.future_taken_);
    return *this;
  }
  ~Promise() {
    if (state_) state_->abandon();
  }

  /// The future. Call this once, and copy the result for more readers.
  [[nodiscard]] Future<T> future() {
    if (!state_ || std::exchange(future_taken_, true)) detail::throw_empty_result("Promise");
    // Futures have a use count of their own, which tells the last one that it may move the value.
    auto release = [owner = state_](auto*) mutable { std::exchange(owner, nullptr)->drop_error(); };
    return Future<T>({state_.get(), std::move(release)});
  }

  /// Ends the operation with a value, or with none for `Promise<void>`.
  template <class... Value>
  void set_value(Value&&... value) {
    if (!claim()) return;
    std::exception_ptr error;
    try {
      state_->value.emplace(std::forward<Value>(value)...);
    } catch (...) {
      error = std::current_exception();
    }
    publish(std::move(error));
  }

  /// Ends the operation with an error.
  void set_error(std::exception_ptr error) {
    if (claim()) publish(std::move(error));
  }

  /// Ends the operation with whatever `function()` returns or throws.
  template <class Function>
  void set_from(Function&& function) {
    std::exception_ptr error;
    try {
      if constexpr (std::is_void_v<T>) {
        function();
        set_value();
      } else {
        set_value(function());
      }
    } catch (...) {
      error = std::current_exception();
    }
    // Outside the handler, which holds a reference: see `Outcome::drop_error`.
    if (error) set_error(std::move(error));
  }

 private:
  bool claim() {
    if (!state_) detail::throw_empty_result("Promise");
    return state_->claim();
  }

  void publish(std::exception_ptr error) {
    // A reader that wakes may destroy this promise.
    const auto state = state_;
    state->publish(std::move(error));
  }

  std::shared_ptr<detail::FutureState<T>> state_;
  bool future_taken_ = false;
};

/// Any type with an overload of `to_future` can be passed to `sync_wait` and `when_all`.
template <class T>
Future<T> to_future(Future<T> future) {
  return future;
}

namespace detail {

struct FutureAccess {
  template <class T>
  static Outcome& outcome_of(const Future<T>& future) {
    return future.state();
  }
};

/// Calls `function` with the value of a future that is ready.
template <class T, class Function>
auto call_with_value(Future<T>&& source, Function& function) {
  if constexpr (std::is_void_v<T>) {
    std::move(source).get();
    return function();
  } else {
    return function(std::move(source).get());
  }
}

/// A future of `function(value)`, which `schedule` runs when `source` is ready.
template <class T, class Function>
auto chain(Future<T> source, Function function, void (Outcome::*schedule)(Work)) {
  Promise<decltype(call_with_value(std::move(source), function))> promise;
  auto result = promise.future();
  Outcome& outcome = FutureAccess::outcome_of(source);
  (outcome.*schedule)([source = std::move(source), function = std::move(function),
                       promise = std::move(promise)]() mutable {
    promise.set_from([&] { return call_with_value(std::move(source), function); });
  });
  return result;
}

template <class T>
class FutureAwaiter {
 public:
  explicit FutureAwaiter(Future<T> future) : future_(std::move(future)) {}

  [[nodiscard]] bool await_ready() const { return future_.ready(); }
  void await_suspend(std::coroutine_handle<> coroutine) {
    FutureAccess::outcome_of(future_).post_when_ready([coroutine] { coroutine.resume(); });
  }
  T await_resume() { return std::move(future_).get(); }

 private:
  Future<T> future_;
};

}  // namespace detail

template <class T>
template <class Function>
auto Future<T>::then(Function function) && {
  return detail::chain(std::move(*this), std::move(function), &detail::Outcome::post_when_ready);
}

}  // namespace clade
