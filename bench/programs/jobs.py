"""The whole programs, their sizes, and the ratios against the best peer that Clade aims at."""

from collections.abc import Iterator
from typing import NamedTuple

from compare.jobs import Job

# Each of its runs decodes new positions, and its last size is the number of timed runs.
DECODING = "gpt2_decode"


class Program(NamedTuple):
    kind: str
    # With places for the sizes, which are the arguments in programs.hpp.
    name: str
    gpu_sizes: tuple[int, ...]
    cpu_sizes: tuple[int, ...]
    gpu_target: float | None = None
    # The most by which two contestants' samples may differ, relative to their mean magnitude.
    tolerance: float = 1e-4
    cpu_target: float | None = None


# A looser tolerance is for f16, or for choices that rounding can tip: the nearest centre or
# neighbour, the step of an escape, the sign before a relu.
PROGRAMS = (
    Program("n_body", "N-body forces, {0:,} bodies", (16384,), (2048,), 1.5),
    Program("k_means", "k-means step, {0:,} x {1} points, {2} centres",
            (10**6, 32, 64), (20_000, 32, 64), 1.2, 2e-3),
    Program("mandelbrot", "Mandelbrot, {0}^2, {1} steps", (2048, 64), (512, 64), 0.45, 2e-3),
    Program("conjugate_gradients", "Conjugate gradients, {0}^2, {1} steps",
            (512, 100), (256, 100), 0.8),
    Program("lattice_boltzmann", "Lattice Boltzmann D2Q9, {0}^2, {1} steps",
            (2048, 10), (256, 10), 2.5),
    Program("row_updates", "Row updates, {1} in a copy of {0}^2", (8192, 100), (2048, 100), 1.0),
    Program("count_labels", "Counting {0:,} i64 labels into {1} bins",
            (1 << 26, 256), (1 << 22, 256), 2.0, 0),
    Program("cross_entropy", "Cross-entropy of {0} x {1}", (8192, 50257), (128, 50257), 1.2, 1e-5),
    Program("mlp", "MLP {1}-{2}-{3}, batch {0}, {4} steps",
            (256, 784, 256, 10, 100), (256, 784, 256, 10, 20), 0.9, 5e-3),
    Program("attention", "Causal attention, f16, [{0}, {1}, {2}, {3}]",
            (8, 16, 2048, 64), (1, 4, 512, 64), 0.6, 5e-3),
    Program("gpt2_forward", "GPT-2 forward, f16, {0} layers of {1} heads, {4} x {3} tokens",
            (12, 12, 50257, 1024, 8), (2, 4, 4099, 128, 2), 0.75, 1e-2),
    Program(DECODING, "GPT-2 decoding, f16, {0} layers of {1} heads, {4} new positions",
            (12, 12, 50257, 1024, 16, 5), (2, 4, 4099, 256, 16, 5), 0.9, 1e-2),
    Program("conv_relu", "conv2d 3x3 and relu, f16, {0}x{1}x{1}x{2}, {2} filters",
            (64, 56, 128), (2, 28, 64), 0.9, 2e-3),
    Program("depthwise", "Depthwise 7x7 on {0}x{1}x{1}x{2}", (64, 56, 128), (2, 56, 128), 2.0),
    Program("matmul_f64", "matmul f64 {0}^3", (4096,), (768,), 0.75, 1e-12),
    Program("gray_scott", "Gray-Scott, {0}^2, {1} steps", (2048, 100), (256, 100)),
    Program("asian_option", "Asian option, {0:,} paths of {1} days",
            (1 << 18, 252), (1 << 14, 252)),
    Program("gaussian_mixture", "Gaussian mixture step, {0:,} x {1} points, {2} components",
            (1 << 20, 16, 32), (1 << 15, 16, 32)),
    Program("nearest_neighbours", "Nearest neighbours, {3} of {1:,} x {2} for {0:,} queries",
            (4096, 65536, 64, 10), (256, 8192, 64, 10), None, 5e-3),
    Program("lstm", "LSTM {2}-{3}, batch {1}, {0} steps", (128, 64, 256, 512), (32, 32, 128, 256)),
)

TRAINING = (
    Program("train_mlp", "AdamW, MLP {1}-{2}-{2}-{3}, batch {0}, {4} steps",
            (256, 784, 512, 10, 50), (256, 784, 512, 10, 10), 0.9, 5e-2, 1.0),
    Program("train_cnn", "AdamW, CNN of 2 layers on {0}x{1}x{1}x3, {4} steps",
            (128, 32, 32, 10, 20), (64, 32, 32, 10, 4), 0.9, 2e-2, 1.0),
    Program("train_gpt2", "AdamW, GPT-2 in bf16, {0} layers, {4} x {3} tokens, {5} steps",
            (12, 12, 50257, 1024, 8, 4), (2, 4, 4099, 128, 2, 2), 0.7, 1e-1),
)

TOPICS = {"programs": PROGRAMS, "training": TRAINING}
TOLERANCES = {program.kind: program.tolerance for program in PROGRAMS + TRAINING}


def job_for(program: Program, is_gpu: bool) -> Job:
    sizes = program.gpu_sizes if is_gpu else program.cpu_sizes
    return Job(program.name.format(*sizes), program.kind, lambda scale: sizes,
               target=program.gpu_target if is_gpu else program.cpu_target)


def jobs(topic: str, is_gpu: bool) -> Iterator[Job]:
    return (job_for(program, is_gpu) for program in TOPICS[topic])
