// Heat diffusion on a plate, as a tensor formula; plate.hpp has the stencil.

#include <clade/clade.hpp>

#include "example.hpp"
#include "plate.hpp"

int main() {
  using namespace clade;
  const Tensor start = Tensor::from(plate::exact(0), {plate::rows, plate::columns});
  std::cout << "One step takes " << explain(plate::step(start));

  const std::vector<float> end = plate::cooled(start).to_vector<float>();
  return example::check(example::are_close(end, plate::exact(plate::steps), 1e-5),
                        "the plate cools as the exact solution does");
}
