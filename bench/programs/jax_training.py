"""Steps of training in JAX."""

from collections.abc import Callable

import jax
import jax.numpy as jnp
from jax import lax

from programs import training
from programs.jax_transformers import attentions, block_output, logits, queries_keys_values
from programs.library import Array, Arrays, Library, Ways


def cross_entropy(scores: Array, labels: Array) -> Array:
    logarithms = jax.nn.log_softmax(scores.astype("float32"))
    return -jnp.take_along_axis(logarithms, labels[..., None], -1).mean()


def train_mlp(lib: Library, batch: int, features: int, width: int, classes: int,
              steps: int) -> Ways:
    def loss_of(w: Arrays, x: Array, labels: Array) -> Array:
        hidden = jax.nn.relu(jax.nn.relu(x @ w[0] + w[1]) @ w[2] + w[3])
        return cross_entropy(hidden @ w[4] + w[5], labels)

    task = training.mlp_task(lib, batch, features, width, classes)
    yield training.adamw_loop(lib, jax.value_and_grad(loss_of), task, steps)


def train_cnn(lib: Library, batch: int, side: int, channels: int, classes: int, steps: int) -> Ways:
    def loss_of(w: Arrays, x: Array, labels: Array) -> Array:
        for layer in (0, 2):
            x = lax.conv_general_dilated(x, w[layer], (1, 1), "SAME",
                                         dimension_numbers=("NHWC", "HWIO", "NHWC"))
            x = jax.nn.relu(x + w[layer + 1])
            x = x.reshape(batch, x.shape[1] // 2, 2, x.shape[2] // 2, 2, -1).max((2, 4))
        return cross_entropy(x.reshape(batch, -1) @ w[4] + w[5], labels)

    task = training.cnn_task(lib, batch, side, channels, classes)
    yield training.adamw_loop(lib, jax.value_and_grad(loss_of), task, steps)


def train_gpt2(lib: Library, layers: int, heads: int, vocabulary: int, context: int, batch: int,
               steps: int) -> Ways:
    attend = attentions()[0]

    def loss_of(weights: Arrays, text: Array, labels: Array) -> Array:
        model = training.as_gpt2([each.astype("bfloat16") for each in weights])
        x = model.tokens[text] + model.positions
        for block in model.blocks:
            x = block_output(x, attend(*queries_keys_values(x, block), is_causal=True), block)
        return cross_entropy(logits(x, model), labels)

    task = training.gpt2_task(lib, layers, heads, vocabulary, context, batch)
    yield training.adamw_loop(lib, jax.value_and_grad(loss_of), task, steps)


PROGRAMS: list[Callable[..., Ways]] = [train_mlp, train_cnn, train_gpt2]
