#pragma once

#include <clade/base/error.hpp>

#include <fmt/core.h>
#include <mpi.h>

#include <array>

namespace clade::mpi {

/// Throws unless an MPI function has succeeded.
inline void check(int result, const char* action) {
  if (result == MPI_SUCCESS) return;
  std::array<char, MPI_MAX_ERROR_STRING> reason{};
  int length = 0;
  MPI_Error_string(result, reason.data(), &length);
  throw Error(fmt::format("{}: {}", action, reason.data()));
}

/// Whether MPI has ever been started, and whether it has been ended since.
[[nodiscard]] inline bool has_started() noexcept {
  int answer = 0;
  MPI_Initialized(&answer);
  return answer != 0;
}
[[nodiscard]] inline bool has_ended() noexcept {
  int answer = 0;
  MPI_Finalized(&answer);
  return answer != 0;
}

}  // namespace clade::mpi
