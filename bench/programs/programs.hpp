#pragma once

// Whole programs, written as a NumPy user would write them. jobs.py gives their sizes.

#include "program.hpp"

namespace bench {

// simulations.cpp
Program n_body(Inputs& inputs, Count bodies);
Program mandelbrot(Inputs& inputs, Count side, Count steps);
Program conjugate_gradients(Inputs& inputs, Count side, Count steps);
Program lattice_boltzmann(Inputs& inputs, Count side, Count steps);
Program gray_scott(Inputs& inputs, Count side, Count steps);
Program asian_option(Inputs& inputs, Count paths, Count days);
Program row_updates(Inputs& inputs, Count side, Count steps);
Program matmul_f64(Inputs& inputs, Count side);

// statistics.cpp
Program k_means(Inputs& inputs, Count points, Count features, Count clusters);
Program gaussian_mixture(Inputs& inputs, Count points, Count features, Count components);
Program nearest_neighbours(Inputs& inputs, Count queries, Count points, Count features, Count k);
Program count_labels(Inputs& inputs, Count count, Count bins);

// networks.cpp
Program cross_entropy(Inputs& inputs, Count rows, Count classes);
Program mlp(Inputs& inputs, Count batch, Count features, Count width, Count classes, Count steps);
Program lstm(Inputs& inputs, Count steps, Count batch, Count features, Count width);
Program conv_relu(Inputs& inputs, Count batch, Count side, Count channels);
Program depthwise(Inputs& inputs, Count batch, Count side, Count channels);

// transformers.cpp
Program attention(Inputs& inputs, Count batch, Count heads, Count length, Count width);
Program gpt2_forward(Inputs& inputs, Count layers, Count heads, Count vocabulary, Count context,
                     Count batch);
Program gpt2_decode(Inputs& inputs, Count layers, Count heads, Count vocabulary, Count context,
                    Count steps, Count timed_runs);

// training.cpp
Program train_mlp(Inputs& inputs, Count batch, Count features, Count width, Count classes,
                  Count steps);
Program train_cnn(Inputs& inputs, Count batch, Count side, Count channels, Count classes,
                  Count steps);
Program train_gpt2(Inputs& inputs, Count layers, Count heads, Count vocabulary, Count context,
                   Count batch, Count steps);

}  // namespace bench
