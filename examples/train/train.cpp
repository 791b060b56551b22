// Trains a small transformer on a text file, and then lets it write.
//
// usage: train TEXT CHECKPOINT [STEPS [WIDTH]]
//
// It saves to the checkpoint, a safetensors file, every 100 steps. If that exists, it resumes from
// there, and goes on until it has taken STEPS in all.

#include "training.hpp"

int main(int argc, char** argv) { return transformer::train({argv + 1, argv + argc}, {}); }
