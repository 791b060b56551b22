// The same with a part of each batch on each rank.
//
// usage: mpirun -n 2 --bind-to none train_mpi TEXT CHECKPOINT [STEPS [WIDTH]]

#include <clade/mpi.hpp>

#include "training.hpp"

int main(int argc, char** argv) {
  const clade::mpi::Session session;
  const auto world = clade::mpi::Communicator::world();
  return transformer::train({argv + 1, argv + argc},
                            {world.rank(), world.size(), world.stream(),
                             [&](const clade::Tensor& own) { return world.all_reduce(own); }});
}
