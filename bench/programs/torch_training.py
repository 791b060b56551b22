"""Steps of training in PyTorch."""

from collections.abc import Callable

import torch
import torch.nn.functional as F
from torch.nn.attention import SDPBackend, sdpa_kernel

from programs import training
from programs.library import Array, Arrays, Library, Run, Ways
from programs.torch_transformers import block_output, norm, queries_keys_values


def with_optimizer(loss_of: training.Loss, task: training.Task, steps: int) -> Run:
    """The usual loop, with the fused AdamW."""
    x, labels, first = task

    def run() -> Arrays:
        weights = [each.clone().requires_grad_() for each in first]
        optimizer = torch.optim.AdamW(weights, training.RATE, weight_decay=training.WEIGHT_DECAY,
                                      fused=True)
        for _ in range(steps):
            optimizer.zero_grad()
            with torch.enable_grad():
                loss = loss_of(weights, x, labels)
                loss.backward()
            optimizer.step()
        return [loss.detach(), *(optimizer.state[weights[i]]["exp_avg"] for i in training.COMPARED)]

    return run


def both_loops(lib: Library, loss_of: training.Loss, task: training.Task, steps: int) -> Ways:
    compiled = lib.compiled(loss_of)
    yield with_optimizer(compiled, task, steps)
    if compiled is not loss_of:
        both = torch.func.grad_and_value(loss_of)
        yield training.adamw_loop(lib, lambda *given: both(*given)[::-1], task, steps)


def train_mlp(lib: Library, batch: int, features: int, width: int, classes: int,
              steps: int) -> Ways:
    def loss_of(w: Arrays, x: Array, labels: Array) -> Array:
        hidden = torch.addmm(w[3], torch.addmm(w[1], x, w[0]).relu(), w[2]).relu()
        return F.cross_entropy(torch.addmm(w[5], hidden, w[4]), labels)

    return both_loops(lib, loss_of, training.mlp_task(lib, batch, features, width, classes), steps)


def train_cnn(lib: Library, batch: int, side: int, channels: int, classes: int, steps: int) -> Ways:
    def loss_of(w: Arrays, x: Array, labels: Array) -> Array:
        for layer in (0, 2):
            x = F.conv2d(x, w[layer].permute(3, 2, 0, 1), w[layer + 1], padding=1)
            x = F.max_pool2d(x.relu(), 2)
        return F.cross_entropy(torch.addmm(w[5], x.permute(0, 2, 3, 1).flatten(1), w[4]), labels)

    images, labels, weights = training.cnn_task(lib, batch, side, channels, classes)
    by_channel = images.permute(0, 3, 1, 2)
    yield from both_loops(lib, loss_of, (by_channel, labels, weights), steps)
    yield with_optimizer(lib.compiled(loss_of), (by_channel.contiguous(), labels, weights), steps)


def train_gpt2(lib: Library, layers: int, heads: int, vocabulary: int, context: int, batch: int,
               steps: int) -> Ways:
    """One block is compiled, and serves every layer."""
    task = training.gpt2_task(lib, layers, heads, vocabulary, context, batch)

    def layer(backend: SDPBackend, x: Array, *weights: Array) -> Arrays:
        block = training.as_block([each.bfloat16() for each in weights])
        with sdpa_kernel(backend):
            qkv = queries_keys_values(x, block)
            attended = F.scaled_dot_product_attention(*qkv, is_causal=True)
        return [block_output(x, attended, block)]

    def head(x: Array, labels: Array, tokens: Array, gain: Array, bias: Array) -> Arrays:
        # cuBLAS's fast kernels need rows of a multiple of 8.
        unembedding = F.pad(tokens.bfloat16(), (0, 0, 0, -vocabulary % 64))
        logits = F.linear(norm(x, (gain.bfloat16(), bias.bfloat16())), unembedding)
        return [F.cross_entropy(logits.flatten(0, 1)[:, :vocabulary].float(), labels.flatten())]

    compiled_layer, compiled_head = lib.compiled(layer), lib.compiled(head)

    def loss_by(backend: SDPBackend) -> training.Loss:
        def loss_of(w: Arrays, text: Array, labels: Array) -> Array:
            x = F.embedding(text, w[0]).bfloat16() + w[1].bfloat16()
            for first in range(4, len(w), 12):
                x, = compiled_layer(backend, x, *w[first:first + 12])
            return compiled_head(x, labels, w[0], w[2], w[3])[0]

        return loss_of

    yield with_optimizer(loss_by(SDPBackend.FLASH_ATTENTION), task, steps)
    if task[0].is_cuda:
        yield with_optimizer(loss_by(SDPBackend.CUDNN_ATTENTION), task, steps)


PROGRAMS: list[Callable[..., Ways]] = [train_mlp, train_cnn, train_gpt2]
