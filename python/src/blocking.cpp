// The GIL is given up only where Clade may block, so an operation that just adds to a graph does
// not wait to get it back from a busy thread.

#include "runtime/blocking.hpp"

#include <chrono>
#include <thread>

#include "bindings.hpp"

namespace clade::python {
namespace {

thread_local constinit int blocking_depth = 0;
thread_local constinit PyThreadState* saved_thread = nullptr;

// While Python exits, it ends a daemon thread that asks for the GIL by unwinding its stack, which
// would terminate the process. Such a thread sleeps instead.
void take_gil_back(PyThreadState* thread) {
  struct SleepIfUnwound {
    bool is_unwound = true;
    ~SleepIfUnwound() {
      while (is_unwound)
        std::this_thread::sleep_for(std::chrono::hours{1});  // NOLINT(bugprone-infinite-loop)
    }
  } guard;
  PyEval_RestoreThread(thread);
  guard.is_unwound = false;
}

void before_blocking() noexcept {
  if (blocking_depth++ == 0 && PyGILState_Check() != 0) saved_thread = PyEval_SaveThread();
}

void after_blocking() noexcept {
  if (--blocking_depth == 0 && saved_thread != nullptr)
    take_gil_back(std::exchange(saved_thread, nullptr));
}

// A handler may use Clade itself.
void check_signals() {
  if (saved_thread == nullptr) return;
  const int depth = std::exchange(blocking_depth, 0);
  take_gil_back(std::exchange(saved_thread, nullptr));
  const std::exception_ptr raised =
      PyErr_CheckSignals() != 0 ? std::make_exception_ptr(nb::python_error()) : nullptr;
  saved_thread = PyEval_SaveThread();
  blocking_depth = depth;
  if (raised) std::rethrow_exception(raised);
}

}  // namespace

void install_blocking_hooks() {
  static constexpr detail::BlockingHooks hooks{before_blocking, after_blocking, check_signals};
  detail::set_blocking_hooks(&hooks);
}

}  // namespace clade::python
