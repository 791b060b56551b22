"""The programs that use JAX's own functions."""

from collections.abc import Callable

import jax
import jax.numpy as jnp
from jax import lax

from programs.library import Array, Arrays, Library, Ways


def k_means(lib: Library, points: int, features: int, clusters: int) -> Ways:
    def step(x: Array, centres: Array) -> Arrays:
        labels = lax.argmin(jnp.square(x[:, None] - centres).sum(-1), 1, jnp.int32)
        sums = jnp.zeros_like(centres).at[labels].add(x)
        counts = jnp.zeros(clusters, x.dtype).at[labels].add(1)
        return [sums / jnp.maximum(counts, 1)[:, None]]

    yield lib.once(step, lib.uniform((points, features)),
                   lib.uniform((clusters, features), -0.5, 0.5))


def nearest_neighbours(lib: Library, queries: int, points: int, features: int, k: int) -> Ways:
    def search(q: Array, x: Array) -> Arrays:
        closeness, indices = lax.top_k(2 * (q @ x.T) - (x * x).sum(1), k)
        return jnp.sqrt((q * q).sum(1, keepdims=True) - closeness), indices

    yield lib.once(search, lib.uniform((queries, features)), lib.uniform((points, features)))


def count_labels(lib: Library, count: int, bins: int) -> Ways:
    yield lib.once(lambda x: [jnp.bincount(x, length=bins)], lib.integers((count,), bins))


def row_updates(lib: Library, side: int, steps: int) -> Ways:
    def update(i: Array, a: Array) -> Array:
        return lax.dynamic_update_index_in_dim(a, a[i] + 0.5 * a[i - 1], i, 0)

    yield lib.once(lambda a: [lax.fori_loop(1, steps + 1, update, a)], lib.uniform((side, side)))


def cross_entropy(lib: Library, rows: int, classes: int) -> Ways:
    def loss(logits: Array, labels: Array) -> Arrays:
        return [(jax.nn.logsumexp(logits, 1) - logits[jnp.arange(rows), labels]).mean()]

    yield lib.once(loss, lib.uniform((rows, classes), -4, 4), lib.integers((rows,), classes))


def lstm(lib: Library, steps: int, batch: int, features: int, width: int) -> Ways:
    def run(x: Array, wx: Array, wh: Array, bias: Array) -> Arrays:
        def step(state: Arrays, projected: Array) -> tuple[Arrays, None]:
            h, c = state
            i, f, g, o = jnp.split(projected + h @ wh, 4, 1)
            c = jax.nn.sigmoid(f) * c + jax.nn.sigmoid(i) * jnp.tanh(g)
            return (jax.nn.sigmoid(o) * jnp.tanh(c), c), None

        zeros = jnp.zeros((batch, width), x.dtype)
        last: Arrays = lax.scan(step, (zeros, zeros), x @ wx + bias)[0]
        return last

    yield lib.once(run, lib.uniform((steps, batch, features)), lib.weights(features, 4 * width),
                   lib.weights(width, 4 * width), lib.uniform((4 * width,)))


def conv2d(images: Array, filters: Array, groups: int, precision: str) -> Array:
    return lax.conv_general_dilated(images, filters, (1, 1), "SAME", feature_group_count=groups,
                                    dimension_numbers=("NHWC", "HWIO", "NHWC"), precision=precision)


def conv_relu(lib: Library, batch: int, side: int, channels: int) -> Ways:
    yield lib.once(lambda x, w: [jax.nn.relu(conv2d(x, w, 1, "default"))],
                   lib.uniform((batch, side, side, channels), dtype="float16"),
                   lib.uniform((3, 3, channels, channels), dtype="float16"))


def depthwise(lib: Library, batch: int, side: int, channels: int) -> Ways:
    yield lib.once(lambda x, w: [conv2d(x, w, channels, "highest")],
                   lib.uniform((batch, side, side, channels)), lib.uniform((7, 7, 1, channels)))


PROGRAMS: list[Callable[..., Ways]] = [
    k_means, nearest_neighbours, count_labels, row_updates, cross_entropy, lstm, conv_relu,
    depthwise]
