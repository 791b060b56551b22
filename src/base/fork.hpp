#pragma once

#include <atomic>
#include <memory>
#include <string_view>
#include <utility>

// `fork` copies neither a driver's threads nor Clade's, and leaves the locks that they held locked.
// So in a child that was forked after those began, every use throws and nothing is destroyed.
namespace clade::detail {

extern constinit std::atomic<bool> forked_without_threads;

/// Call this before anything that may start threads. A child forked before then is not restricted.
void watch_for_fork();

[[nodiscard]] inline bool is_forked_child() noexcept {
  return forked_without_threads.load(std::memory_order_relaxed);
}

[[noreturn]] void throw_forked(std::string_view verb, std::string_view object);

/// Throws in such a child. Call it before taking any lock.
inline void refuse_if_forked(std::string_view verb, std::string_view object) {
  if (is_forked_child()) [[unlikely]] {
    throw_forked(verb, object);
  }
}

template <class T>
struct StateAllocator : std::allocator<T> {
  StateAllocator() = default;
  template <class Other>
  StateAllocator(const StateAllocator<Other>& /*other*/) noexcept {}

  template <class State>
  void destroy(State* state) noexcept {
    if (!is_forked_child()) std::destroy_at(state);
  }
};

/// `std::make_shared` for the state that handles share, except that a forked child never destroys
/// it.
template <class State, class... Args>
std::shared_ptr<State> make_state(Args&&... args) {
  return std::allocate_shared<State>(StateAllocator<State>(), std::forward<Args>(args)...);
}

}  // namespace clade::detail
