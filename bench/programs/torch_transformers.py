"""Attention and GPT-2 in PyTorch. One block is compiled, and serves every layer."""

import itertools
from collections.abc import Callable

import torch
import torch.nn.functional as F
from torch.nn.attention import SDPBackend, sdpa_kernel

from programs.gpt2_inputs import HEAD_WIDTH, Block, Layer, random_cache, random_gpt2
from programs.library import Array, Arrays, Library, Ways


def linear(x: Array, layer: Layer) -> Array:
    return F.linear(x, layer[0].T, layer[1])


def norm(x: Array, layer: Layer) -> Array:
    return F.layer_norm(x, x.shape[-1:], *layer)


def queries_keys_values(x: Array, block: Block) -> Array:
    qkv = linear(norm(x, block.attention_norm), block.qkv)
    return qkv.unflatten(-1, (3, -1, HEAD_WIDTH)).permute(2, 0, 3, 1, 4).unbind()


def block_output(x: Array, attended: Array, block: Block) -> Array:
    x = x + linear(attended.transpose(1, 2).flatten(2), block.projection)
    hidden = F.gelu(linear(norm(x, block.mlp_norm), block.up), approximate="tanh")
    return x + linear(hidden, block.down)


def attention(lib: Library, *shape: int) -> Ways:
    q, k, v = (lib.uniform(shape, -2, 2, "float16") for _ in range(3))
    yield lib.once(lambda *qkv: [F.scaled_dot_product_attention(*qkv, is_causal=True)], q, k, v)

    def by_cudnn(*qkv: Array) -> Arrays:
        with sdpa_kernel(SDPBackend.CUDNN_ATTENTION):
            return [F.scaled_dot_product_attention(*qkv, is_causal=True)]

    if q.is_cuda:
        yield lib.once(by_cudnn, q, k, v)


def gpt2_forward(lib: Library, layers: int, heads: int, vocabulary: int, context: int,
                 batch: int) -> Ways:
    model = random_gpt2(lib, layers, heads, vocabulary, context)
    text = lib.integers((batch, context), vocabulary)
    # cuBLAS's fast kernels need rows of a multiple of 8.
    unembedding = F.pad(model.tokens, (0, 0, 0, -vocabulary % 64))

    def layer(x: Array, block: Block) -> Arrays:
        attended = F.scaled_dot_product_attention(*queries_keys_values(x, block), is_causal=True)
        return [block_output(x, attended, block)]

    compiled = lib.compiled(layer)

    def run() -> Arrays:
        x = F.embedding(text, model.tokens) + model.positions
        for block in model.blocks:
            x, = compiled(x, block)
        return [F.linear(norm(x, model.norm), unembedding)[..., :vocabulary]]

    yield run


def gpt2_decode(lib: Library, layers: int, heads: int, vocabulary: int, context: int, steps: int,
                timed_runs: int) -> Ways:
    """The position is a tensor and the cache is masked, so that no shape changes."""
    model = random_gpt2(lib, layers, heads, vocabulary, context)
    cache = random_cache(lib, layers, heads, context)
    text = lib.integers((1, context), vocabulary)
    places = torch.arange(context, device=text.device)
    masks = model.tokens.new_full((context, context), -torch.inf).triu(1)
    positions = itertools.count(context // 2)

    def layer(x: Array, block: Block, keys: Array, values: Array, now: Array,
              mask: Array) -> Arrays:
        q, k, v = queries_keys_values(x, block)
        keys[:, :, now] = k
        values[:, :, now] = v
        return [block_output(x, F.scaled_dot_product_attention(q, keys, values, mask), block)]

    compiled = lib.compiled(layer)

    def step(position: int) -> Array:
        now = places[position:position + 1].clone()
        x = F.embedding(text[:, position:position + 1], model.tokens) + model.positions[position]
        mask = masks[position].view(1, 1, 1, context)
        for block, (keys, values) in zip(model.blocks, cache):
            x, = compiled(x, block, keys, values, now, mask)
        return F.linear(norm(x, model.norm), model.tokens)

    yield lambda: [torch.cat([step(next(positions)) for _ in range(steps)])]


PROGRAMS: list[Callable[..., Ways]] = [attention, gpt2_forward, gpt2_decode]
