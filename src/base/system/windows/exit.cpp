// MinGW destroys the main thread's own variables after the statics, so the hook in base/exit.cpp
// comes too late. The linker's --wrap=exit sends each call of `exit` here instead, including the
// one that follows `main`.
#ifdef __MINGW32__

#include "base/exit.hpp"

#include <process.h>

extern "C" [[noreturn]] void __wrap_exit(int status) {
  clade::detail::run_exit_steps();
  // These are the two halves of `exit`. With LLD, `__real_exit` would lead back here.
  _cexit();
  _exit(status);
}

#endif
