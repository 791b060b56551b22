// The same plate, with a band of rows on each rank: mpirun -n 2 --bind-to none heat_mpi

#include <clade/clade.hpp>
#include <clade/mpi.hpp>

#include "example.hpp"
#include "plate.hpp"

int main() {
  using namespace clade;
  const mpi::Session session;
  const auto world = mpi::Communicator::world();
  const Tensor start =
      world.rank() == 0
          ? Tensor::from(plate::exact(0), {plate::rows, plate::columns}, world.stream())
          : Tensor();

  Tensor band = world.scatter(start);
  const std::int64_t other_rows = band.shape()[0] - 1;
  for (int i = 0; i < plate::steps; ++i) {
    // The neighbours' edge rows travel while the band takes its step as if they were cold.
    const Future<mpi::Halos> halos = world.exchange_halos_async(band, 0, 1);
    const Tensor alone = plate::step(band).eval();
    const auto [above, below] = halos.get();
    band = alone +
           plate::rate * (above.pad({0, 0}, {other_rows, 0}) + below.pad({other_rows, 0}, {0, 0}));
  }
  const Tensor end = world.gather(band);

  if (world.rank() != 0) return 0;
  return example::check(
      example::are_close(end.to_vector<float>(), plate::cooled(start).to_vector<float>(), 1e-5),
      std::to_string(world.size()) + " ranks get what one does");
}
