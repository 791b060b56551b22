"""What PyTorch's and JAX's steps of training share. training.cpp has Clade's."""

from collections.abc import Callable

from programs.gpt2_inputs import Block, Gpt2, random_gpt2
from programs.library import Array, Arrays, Library, Run

RATE = 1e-4
WEIGHT_DECAY = 0.01
# The weights whose running means are compared.
COMPARED = (0, 1, -2)
# From weights, inputs and labels to the loss, or to that and the gradients.
Loss = Callable[[Arrays, Array, Array], Array]
LossAndGradients = Callable[[Arrays, Array, Array], tuple[Array, Arrays]]
# Inputs, labels and the first weights.
Task = tuple[Array, Array, list[Array]]


def mlp_task(lib: Library, batch: int, features: int, width: int, classes: int) -> Task:
    x, labels = lib.uniform((batch, features)), lib.integers((batch,), classes)
    weights = []
    for rows, columns in ((features, width), (width, width), (width, classes)):
        weights += [lib.weights(rows, columns), lib.uniform((columns,), -0.1, 0.1)]
    return x, labels, weights


def cnn_task(lib: Library, batch: int, side: int, channels: int, classes: int) -> Task:
    """With the channels last."""
    images, labels = lib.uniform((batch, side, side, 3)), lib.integers((batch,), classes)
    weights = []
    for rows, columns in ((3, channels), (channels, 2 * channels)):
        weights += [lib.weights(9 * rows, columns).reshape(3, 3, rows, columns),
                    lib.uniform((columns,), -0.1, 0.1)]
    return images, labels, weights + [lib.weights(side * side * channels // 8, classes),
                                      lib.uniform((classes,), -0.1, 0.1)]


def gpt2_task(lib: Library, layers: int, heads: int, vocabulary: int, context: int,
              batch: int) -> Task:
    model = random_gpt2(lib, layers, heads, vocabulary, context)
    text = lib.integers((batch, context + 1), vocabulary)
    weights = [model.tokens, model.positions, *model.norm,
               *(each for block in model.blocks for layer in block for each in layer)]
    return text[:, :-1], text[:, 1:], [lib.astype(each, "float32") for each in weights]


def as_block(weights: Arrays) -> Block:
    return Block(*zip(weights[::2], weights[1::2]))


def as_gpt2(weights: Arrays) -> Gpt2:
    return Gpt2(weights[0], weights[1], (weights[2], weights[3]),
                [as_block(weights[i:i + 12]) for i in range(4, len(weights), 12)])


def adamw_loop(lib: Library, differentiate: LossAndGradients, task: Task, steps: int) -> Run:
    """With the optimiser in the compiled step."""
    x, labels, first = task
    count = len(first)

    def start(zero: Array, _: Array, __: Array, *weights: Array) -> Arrays:
        return [zero, zero + 0,
                *(lib.xp.zeros_like(each) for each in weights * 2), *weights]

    def step(_: Array, done: Array, *arrays: Array) -> Arrays:
        means, squares, weights = (arrays[i * count:(i + 1) * count] for i in range(3))
        loss, gradients = differentiate(weights, *arrays[3 * count + 1:3 * count + 3])
        done = done + 1
        means = tuple(0.9 * old + 0.1 * g for old, g in zip(means, gradients))
        squares = tuple(0.999 * old + 0.001 * g * g for old, g in zip(squares, gradients))
        return [loss, done, *means, *squares,
                *(w * (1 - RATE * WEIGHT_DECAY) - RATE / (1 - 0.9**done) * m
                  / (lib.xp.sqrt(v / (1 - 0.999**done)) + 1e-8)
                  for w, m, v in zip(weights, means, squares))]

    run = lib.loop(start, step, steps, lib.array([0]).reshape(()), x, labels, *first)

    def compared() -> Arrays:
        state = run()
        return [state[0], *(state[2:2 + count][i] for i in COMPARED)]

    return compared
