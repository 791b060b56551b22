// The GIL is given up only where Clade may block, so an operation that just adds to a graph does
// not wait to get it back from a busy thread.

#include "runtime/blocking.hpp"

#include <chrono>
#include <csignal>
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

nb::handle signal_module() {
  static const nb::handle module = nb::module_::import_("_signal").release();
  return module;
}

// A program's own handler may use Clade, so under a stream's lock only the usual one of Ctrl-C
// acts.
void run_handlers(bool holds_lock) {
  if (!holds_lock) {
    if (PyErr_CheckSignals() != 0) nb::raise_python_error();
    return;
  }
  // Python's own code, such as an import, would run the handlers.
  const nb::handle signal = signal_module();
  if (signal.attr("getsignal")(SIGINT).is(signal.attr("default_int_handler")) &&
      PyOS_InterruptOccurred() != 0) {
    PyErr_SetNone(PyExc_KeyboardInterrupt);
    nb::raise_python_error();
  }
}

void check_signals(bool holds_lock) {
  if (saved_thread == nullptr) return;
  const int depth = std::exchange(blocking_depth, 0);
  take_gil_back(std::exchange(saved_thread, nullptr));
  std::exception_ptr raised;
  try {
    run_handlers(holds_lock);
  } catch (...) {
    raised = std::current_exception();
  }
  saved_thread = PyEval_SaveThread();
  blocking_depth = depth;
  if (raised) std::rethrow_exception(raised);
}

}  // namespace

void install_blocking_hooks() {
  static constexpr detail::BlockingHooks hooks{before_blocking, after_blocking, check_signals};
  signal_module();
  detail::set_blocking_hooks(&hooks);
}

}  // namespace clade::python
