#pragma once

#include <clade/async/work.hpp>

#include <exception>
#include <memory>
#include <optional>
#include <type_traits>

namespace clade {

/// Stands in for the result of an operation that has none, as in the tuple of `when_all`.
struct NoValue {};

}  // namespace clade

namespace clade::detail {

/// Whether and how an operation ended, and who waits for that.
class Outcome {
 public:
  Outcome();
  ~Outcome();
  Outcome(const Outcome&) = delete;
  Outcome& operator=(const Outcome&) = delete;

  /// True for the first caller only, who must go on to `publish`.
  [[nodiscard]] bool claim() noexcept;
  /// Ends the operation, with success if `error` is null.
  void publish(std::exception_ptr error) noexcept;
  /// Ends the operation with an error, unless it has been claimed.
  void abandon() noexcept;

  [[nodiscard]] bool ready() const noexcept;
  /// Blocks until the end, then throws the error if there is one.
  void wait() const;
  /// Called when the last future is gone, so that the thread that catches an error also frees it.
  /// TSan cannot see libstdc++'s reference counts, and would report a free on any other thread.
  void drop_error() noexcept;

  /// Runs `work` on the thread that ends the operation, or now if it has ended. That may be a
  /// driver's thread: users' code goes through `post_when_ready`.
  void run_when_ready(Work work);
  /// Posts `work` to the executor once the operation has ended.
  void post_when_ready(Work work);
  /// Posts `work` to Clade's own thread pool instead. A user's executor may have only one thread,
  /// and that may be blocked waiting for this work.
  void hand_over_when_ready(Work work);

 private:
  struct Waiters;
  std::unique_ptr<Waiters> waiters_;
};

template <class T>
using Stored = std::conditional_t<std::is_void_v<T>, NoValue, T>;

template <class T>
struct FutureState : Outcome {
  std::optional<Stored<T>> value;
};

/// Containers claim to be copyable whatever they hold, so their element type is checked too.
template <class T>
inline constexpr bool is_copyable = std::is_copy_constructible_v<T>;
template <class T>
  requires requires { typename T::allocator_type; }
inline constexpr bool is_copyable<T> = is_copyable<typename T::value_type>;

/// Reports the use of a future, promise or task that holds nothing.
[[noreturn]] void throw_empty_result(const char* type);

}  // namespace clade::detail
