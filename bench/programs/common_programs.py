"""The programs that read the same in PyTorch and in JAX."""

import math
from collections.abc import Callable

from programs.library import Array, Arrays, Library, Ways


def laplacian(lib: Library, u: Array) -> Array:
    roll = lib.xp.roll
    return roll(u, 1, 0) + roll(u, -1, 0) + roll(u, 1, 1) + roll(u, -1, 1) - 4 * u


def n_body(lib: Library, bodies: int) -> Ways:
    def forces(positions: Array, masses: Array) -> Arrays:
        offsets = positions[None] - positions[:, None]
        squares = (offsets * offsets).sum(-1) + 0.01
        pulls = masses / (squares * lib.xp.sqrt(squares))
        return [(offsets * pulls[..., None]).sum(1)]

    yield lib.once(forces, lib.uniform((bodies, 3)), lib.uniform((bodies,), 0.5, 1.5))


def mandelbrot(lib: Library, side: int, steps: int) -> Ways:
    where = lib.xp.where

    def start(cx: Array, cy: Array) -> Arrays:
        return [lib.xp.zeros_like(cx + cy)] * 3

    def step(counts: Array, x: Array, y: Array, cx: Array, cy: Array) -> Arrays:
        is_inside = x * x + y * y <= 4
        return (where(is_inside, counts + 1, counts), where(is_inside, x * x - y * y + cx, x),
                where(is_inside, 2 * x * y + cy, y))

    cx = lib.array([i * 3 / side - 2 for i in range(side)])
    for fused_steps in (4, steps):
        yield lib.loop(start, step, steps, cx, cx[:, None] + 0.5, results=1,
                       fused_steps=fused_steps)


def conjugate_gradients(lib: Library, side: int, steps: int) -> Ways:
    def start(b: Array) -> Arrays:
        return lib.xp.zeros_like(b), b, b, (b * b).sum()

    def step(x: Array, r: Array, p: Array, rr: Array, b: Array) -> Arrays:
        ap = 0.01 * p - laplacian(lib, p)
        alpha = rr / (p * ap).sum()
        r = r - alpha * ap
        next_rr = (r * r).sum()
        return x + alpha * p, r, r + next_rr / rr * p, next_rr

    yield lib.loop(start, step, steps, lib.uniform((side, side)), results=1)


def lattice_boltzmann(lib: Library, side: int, steps: int) -> Ways:
    dx = (0, 1, 0, -1, 0, 1, -1, -1, 1)
    dy = (0, 0, 1, 0, -1, 1, 1, -1, -1)
    cx, cy, weights = (lib.array(values).reshape(9, 1, 1)
                       for values in (dx, dy, [4 / 9] + [1 / 9] * 4 + [1 / 36] * 4))

    def step(f: Array, start: Array) -> Arrays:
        density = f.sum(0)
        ux = (f * cx).sum(0) / density
        uy = (f * cy).sum(0) / density
        cu = 3 * (cx * ux + cy * uy)
        equilibrium = weights * density * (1 + cu + 0.5 * cu * cu - 1.5 * (ux * ux + uy * uy))
        f = f + 1.5 * (equilibrium - f)
        return [lib.xp.stack([lib.xp.roll(f[i], (dy[i], dx[i]), (0, 1)) for i in range(9)])]

    yield lib.loop(lambda f: [f], step, steps, weights * lib.uniform((9, side, side), 0.8, 1.2))


def gray_scott(lib: Library, side: int, steps: int) -> Ways:
    feed, kill = 0.035, 0.06

    def step(u: Array, v: Array, *start: Array) -> Arrays:
        reaction = u * v * v
        return (u + 0.16 * laplacian(lib, u) - reaction + feed * (1 - u),
                v + 0.08 * laplacian(lib, v) + reaction - (feed + kill) * v)

    yield lib.loop(lambda u, v: (u, v), step, steps, lib.uniform((side, side), 0.25, 0.75),
                   lib.uniform((side, side), 0, 0.5))


def asian_option(lib: Library, paths: int, days: int) -> Ways:
    rate, volatility = 0.05, 0.2
    drift, spread = (rate - volatility**2 / 2) / days, volatility / math.sqrt(days)

    def price(shocks: Array) -> Arrays:
        prices = 100 * lib.xp.exp((drift + spread * shocks).cumsum(1))
        return [math.exp(-rate) * (prices.mean(1) - 100).clip(0).mean()]

    yield lib.once(price, lib.uniform((paths, days), -math.sqrt(3), math.sqrt(3)))


def matmul_f64(lib: Library, side: int) -> Ways:
    a, b = (lib.uniform((side, side), dtype="float64") for _ in range(2))
    yield lib.once(lambda a, b: [a @ b], a, b)


def gaussian_mixture(lib: Library, points: int, features: int, components: int) -> Ways:
    log = lib.xp.log

    def step(x: Array, weights: Array, means: Array, variances: Array) -> Arrays:
        deviations = (x[:, None] - means)**2 / variances
        responsibilities = lib.softmax(log(weights) - 0.5 * (deviations + log(variances)).sum(-1))
        totals = responsibilities.sum(0)[:, None]
        means = responsibilities.T @ x / totals
        return totals / points, means, responsibilities.T @ (x * x) / totals - means**2

    yield lib.once(step, lib.uniform((points, features)), lib.uniform((components,), 0.5, 1.5),
                   lib.uniform((components, features), -0.5, 0.5),
                   lib.uniform((components, features), 0.2, 0.4))


def mlp(lib: Library, batch: int, features: int, width: int, classes: int, steps: int) -> Ways:
    rate = 0.1

    def start(x: Array, targets: Array, w1: Array, w2: Array) -> Arrays:
        return w1, lib.xp.zeros_like(w1[0]), w2, lib.xp.zeros_like(w2[0])

    def step(w1: Array, b1: Array, w2: Array, b2: Array, x: Array, targets: Array,
             *start: Array) -> Arrays:
        hidden = (x @ w1 + b1).clip(0)
        d_logits = (lib.softmax(hidden @ w2 + b2) - targets) / batch
        d_hidden = lib.xp.where(hidden > 0, d_logits @ w2.T, 0)
        return (w1 - rate * (x.T @ d_hidden), b1 - rate * d_hidden.sum(0),
                w2 - rate * (hidden.T @ d_logits), b2 - rate * d_logits.sum(0))

    x = lib.uniform((batch, features))
    is_label = lib.integers((batch, 1), classes, "float32") == lib.array(range(classes))
    yield lib.loop(start, step, steps, x, lib.astype(is_label, "float32"),
                   lib.weights(features, width), lib.weights(width, classes))


PROGRAMS: list[Callable[..., Ways]] = [
    n_body, mandelbrot, conjugate_gradients, lattice_boltzmann, gray_scott, asian_option,
    matmul_f64, gaussian_mixture, mlp]
