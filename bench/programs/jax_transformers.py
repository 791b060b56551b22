"""Attention and GPT-2 in JAX, by cuDNN's attention and by XLA's."""

import itertools
from collections.abc import Callable
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
from jax import lax

from programs.gpt2_inputs import HEAD_WIDTH, Block, Gpt2, Layer, random_cache, random_gpt2
from programs.library import Array, Arrays, Library, Run, Ways

Attention = Callable[..., Array]
Cache = list[list[Array]]

# The precision that keeps tf32 out of f32 products is not to slow down those in f16.
matmul = partial(jnp.matmul, precision="default")


def attentions() -> list[Attention]:
    def attend(implementation: str, *qkv: Array, **options: Any) -> Array:
        dtype = qkv[0].dtype
        if jax.default_backend() == "cpu":
            # XLA has no product of f16 into f32 there.
            qkv = tuple(x.astype("float32") for x in qkv)
        with jax.default_matmul_precision("default"):
            attended = jax.nn.dot_product_attention(*qkv, implementation=implementation, **options)
        return attended.astype(dtype)

    names = ["xla"] if jax.default_backend() == "cpu" else ["cudnn", "xla"]
    return [partial(attend, name) for name in names]


def linear(x: Array, layer: Layer) -> Array:
    return matmul(x, layer[0]) + layer[1]


def norm(x: Array, layer: Layer) -> Array:
    return jax.nn.standardize(x.astype("float32")).astype(x.dtype) * layer[0] + layer[1]


def queries_keys_values(x: Array, block: Block) -> Arrays:
    qkv = linear(norm(x, block.attention_norm), block.qkv)
    return [part.reshape(*x.shape[:2], -1, HEAD_WIDTH) for part in jnp.split(qkv, 3, -1)]


def block_output(x: Array, attended: Array, block: Block) -> Array:
    x = x + linear(attended.reshape(x.shape), block.projection)
    return x + linear(jax.nn.gelu(linear(norm(x, block.mlp_norm), block.up)), block.down)


def logits(x: Array, model: Gpt2) -> Array:
    return matmul(norm(x, model.norm), model.tokens.T)


def attention(lib: Library, batch: int, heads: int, length: int, width: int) -> Ways:
    def causal(attend: Attention, *qkv: Array) -> Arrays:
        return [attend(*qkv, is_causal=True)]

    # JAX wants the heads after the positions. As a batch of single heads, nothing is transposed.
    qkv = [lib.uniform((batch * heads, length, 1, width), -2, 2, "float16") for _ in range(3)]
    for attend in attentions():
        yield lib.once(partial(causal, attend), *qkv)


def gpt2_forward(lib: Library, layers: int, heads: int, vocabulary: int, context: int,
                 batch: int) -> Ways:
    def forward(attend: Attention, model: Gpt2, text: Array) -> Arrays:
        x = model.tokens[text] + model.positions
        for block in model.blocks:
            x = block_output(x, attend(*queries_keys_values(x, block), is_causal=True), block)
        return [logits(x, model)]

    model = random_gpt2(lib, layers, heads, vocabulary, context)
    text = lib.integers((batch, context), vocabulary, "int32")
    for attend in attentions():
        yield lib.once(partial(forward, attend), model, text)


def decode(attend: Attention, cache: Cache, model: Gpt2, text: Array, positions: Array) -> Any:
    """Gives the new cache, and the logits after each position."""
    def step(cache: Cache, position: Array) -> tuple[Cache, Array]:
        x = (model.tokens[text[:, position]] + model.positions[position])[:, None]
        updated = []
        for block, old in zip(model.blocks, cache):
            q, *new = queries_keys_values(x, block)
            kv = [lax.dynamic_update_slice_in_dim(a, b, position, 1) for a, b in zip(old, new)]
            x = block_output(x, attend(q, *kv, key_value_seq_lengths=position[None] + 1), block)
            updated.append(kv)
        return updated, logits(x, model)

    return lax.scan(step, cache, positions)


def gpt2_decode(lib: Library, layers: int, heads: int, vocabulary: int, context: int, steps: int,
                timed_runs: int) -> Ways:
    model = random_gpt2(lib, layers, heads, vocabulary, context)
    prompt = random_cache(lib, layers, heads, context)
    text = lib.integers((1, context), vocabulary, "int32")

    def decoder(attend: Attention) -> Run:
        def from_position(cache: Cache, model: Gpt2, text: Array, start: Array) -> Any:
            return decode(attend, cache, model, text, start + jnp.arange(steps, dtype="int32"))

        jitted = jax.jit(from_position, donate_argnums=0)
        cache = [[x.swapaxes(1, 2) for x in pair] for pair in prompt]
        starts = itertools.count(context // 2, steps)

        def run() -> Arrays:
            cache[:], results = jitted(cache, model, text, next(starts))
            return [results]

        return run

    return map(decoder, attentions())


PROGRAMS: list[Callable[..., Ways]] = [attention, gpt2_forward, gpt2_decode]
