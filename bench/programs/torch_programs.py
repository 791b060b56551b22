"""The programs that use PyTorch's own functions."""

from collections.abc import Callable

import torch
import torch.nn.functional as F

from programs.library import Array, Arrays, Library, Ways


def k_means(lib: Library, points: int, features: int, clusters: int) -> Ways:
    def step(x: Array, centres: Array) -> Arrays:
        labels = (x[:, None] - centres).square().sum(-1).argmin(1)
        sums = torch.zeros_like(centres).index_add_(0, labels, x)
        counts = x.new_zeros(clusters).index_add_(0, labels, x.new_ones(points))
        return [sums / counts.clamp(min=1)[:, None]]

    yield lib.once(step, lib.uniform((points, features)),
                   lib.uniform((clusters, features), -0.5, 0.5))


def nearest_neighbours(lib: Library, queries: int, points: int, features: int, k: int) -> Ways:
    def search(q: Array, x: Array) -> Arrays:
        squares, indices = torch.addmm((x * x).sum(1), q, x.T, alpha=-2).topk(k, largest=False)
        return (squares + (q * q).sum(1, keepdim=True)).sqrt(), indices

    yield lib.once(search, lib.uniform((queries, features)), lib.uniform((points, features)))


def count_labels(lib: Library, count: int, bins: int) -> Ways:
    labels = lib.integers((count,), bins)
    yield lib.once(lambda x: [torch.bincount(x, minlength=bins)], labels)
    yield lib.once(lambda x: [x.new_zeros(bins).index_add_(0, x, x.new_ones(1).expand(count))],
                   labels)


def row_updates(lib: Library, side: int, steps: int) -> Ways:
    start = lib.uniform((side, side))
    update = lib.compiled(lambda row, before: [row.add_(before, alpha=0.5)])

    def run() -> Arrays:
        a = start.clone()
        # Detached rows are no views to the compiler, which would otherwise compile for each.
        rows = [row.detach() for row in a[:steps + 1]]
        for before, row in zip(rows, rows[1:]):
            update(row, before)
        return [a]

    yield run


def cross_entropy(lib: Library, rows: int, classes: int) -> Ways:
    yield lib.once(lambda logits, labels: [F.cross_entropy(logits, labels)],
                   lib.uniform((rows, classes), -4, 4), lib.integers((rows,), classes))


def lstm(lib: Library, steps: int, batch: int, features: int, width: int) -> Ways:
    x = lib.uniform((steps, batch, features))
    wx, wh = lib.weights(features, 4 * width), lib.weights(width, 4 * width)
    bias = lib.uniform((4 * width,))

    def step(h: Array, c: Array, projected: Array, wh: Array) -> Arrays:
        i, f, g, o = torch.addmm(projected, h, wh).chunk(4, 1)
        c = f.sigmoid() * c + i.sigmoid() * g.tanh()
        return o.sigmoid() * c.tanh(), c

    compiled = lib.compiled(step)

    def by_steps() -> Arrays:
        state: Arrays = x.new_zeros(batch, width), x.new_zeros(batch, width)
        for projected in x @ wx + bias:
            state = compiled(*state, projected, wh)
        return state

    yield by_steps
    module = torch.nn.LSTM(features, width, device=x.device)
    for parameter, value in zip(module.parameters(), (wx.T, wh.T, bias, 0 * bias)):
        parameter.copy_(value)
    # torch.compile does not trace this module, so both peers call it as it is.
    yield lambda: list(module(x)[1])


def convolutions(lib: Library, formula: Callable[..., Arrays], images: Array,
                 filters: Array) -> Ways:
    for layout in (torch.channels_last, torch.contiguous_format):
        yield lib.once(formula, images.permute(0, 3, 1, 2).contiguous(memory_format=layout),
                       filters.permute(3, 2, 0, 1).clone(memory_format=layout))


def conv_relu(lib: Library, batch: int, side: int, channels: int) -> Ways:
    return convolutions(
        lib, lambda x, w: [F.conv2d(x, w, padding=1).relu_().permute(0, 2, 3, 1)],
        lib.uniform((batch, side, side, channels), dtype="float16"),
        lib.uniform((3, 3, channels, channels), dtype="float16"))


def depthwise(lib: Library, batch: int, side: int, channels: int) -> Ways:
    return convolutions(
        lib, lambda x, w: [F.conv2d(x, w, padding=3, groups=channels).permute(0, 2, 3, 1)],
        lib.uniform((batch, side, side, channels)), lib.uniform((7, 7, 1, channels)))


PROGRAMS: list[Callable[..., Ways]] = [
    k_means, nearest_neighbours, count_labels, row_updates, cross_entropy, lstm, conv_relu,
    depthwise]
