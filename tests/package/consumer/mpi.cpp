#include <clade/mpi.hpp>

#include <string_view>

// Asking whether MPI has been started shows that it is linked, and takes no mpirun.
int main() {
  try {
    static_cast<void>(clade::mpi::Communicator::world());
  } catch (const clade::Error& error) {
    return std::string_view(error.what()).find("not been started") == std::string_view::npos;
  }
  return 1;
}
