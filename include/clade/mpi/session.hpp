#pragma once

namespace clade::mpi {

/// Keeps MPI running while it lives; make one at the top of `main`. If the program has started MPI
/// itself, a session does nothing and none is needed.
class Session {
 public:
  Session();
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  /// Lets the operations that have been started end, and waits for the other ranks.
  ~Session();

 private:
  bool has_started_mpi_ = false;
};

}  // namespace clade::mpi
