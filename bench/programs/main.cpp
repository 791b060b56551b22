// Times the whole programs on its standard input with Clade, and prints samples of their results.
// run.py starts it.
//
// usage: programs_bench [first]
//   first   runs each program once, which fills the kernel cache

#include "programs.hpp"
#include "runner.hpp"

namespace bench {
namespace {

Makers makers() {
  return {
      {"n_body", maker(n_body)},
      {"mandelbrot", maker(mandelbrot)},
      {"conjugate_gradients", maker(conjugate_gradients)},
      {"lattice_boltzmann", maker(lattice_boltzmann)},
      {"gray_scott", maker(gray_scott)},
      {"asian_option", maker(asian_option)},
      {"row_updates", maker(row_updates)},
      {"matmul_f64", maker(matmul_f64)},
      {"k_means", maker(k_means)},
      {"gaussian_mixture", maker(gaussian_mixture)},
      {"nearest_neighbours", maker(nearest_neighbours)},
      {"count_labels", maker(count_labels)},
      {"cross_entropy", maker(cross_entropy)},
      {"mlp", maker(mlp)},
      {"lstm", maker(lstm)},
      {"conv_relu", maker(conv_relu)},
      {"depthwise", maker(depthwise)},
      {"attention", maker(attention)},
      {"gpt2_forward", maker(gpt2_forward)},
      {"gpt2_decode", maker(gpt2_decode)},
      {"train_mlp", maker(train_mlp)},
      {"train_cnn", maker(train_cnn)},
      {"train_gpt2", maker(train_gpt2)},
  };
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  return bench::run_jobs(bench::makers(), argc < 2 || std::string(argv[1]) != "first");
}
