"""GPT-2's random weights and cache, drawn in the order of transformers.cpp."""

from typing import NamedTuple

from programs.library import Array, Library

HEAD_WIDTH = 64
# Weights or gains, and biases.
Layer = tuple[Array, Array]


class Block(NamedTuple):
    attention_norm: Layer
    qkv: Layer
    projection: Layer
    mlp_norm: Layer
    up: Layer
    down: Layer


class Gpt2(NamedTuple):
    tokens: Array
    positions: Array
    norm: Layer
    blocks: list[Block]


def random_gpt2(lib: Library, layers: int, heads: int, vocabulary: int, context: int) -> Gpt2:
    width = heads * HEAD_WIDTH

    def linear(rows: int, columns: int) -> Layer:
        return lib.weights(rows, columns, "float16"), lib.uniform((columns,), -0.1, 0.1, "float16")

    def norm() -> Layer:
        return (lib.uniform((width,), 0.5, 1.5, "float16"),
                lib.uniform((width,), -0.1, 0.1, "float16"))

    return Gpt2(lib.uniform((vocabulary, width), -0.5, 0.5, "float16"),
                lib.uniform((context, width), -0.5, 0.5, "float16"), norm(),
                [Block(norm(), linear(width, 3 * width), linear(width, width),
                       norm(), linear(width, 4 * width), linear(4 * width, width))
                 for _ in range(layers)])


def random_cache(lib: Library, layers: int, heads: int, context: int) -> list[list[Array]]:
    """Each layer's keys and values."""
    return [[lib.uniform((1, heads, context, HEAD_WIDTH), dtype="float16") for _ in range(2)]
            for _ in range(layers)]
