#!/usr/bin/env python3
"""Times the Python package beside NumPy: the host's cost of an operation, and a first exploration.

It needs `clade` installed, and turns the caches of Clade and of the drivers off.
"""

import os
import sys
import time
import timeit
from typing import Any

import numpy as np

os.environ.update(CLADE_CACHE_MB="0", POCL_KERNEL_CACHE="0", CUDA_CACHE_DISABLE="1")

OPERATIONS = ["a + b", "a * 2.0", "a > b", "xp.exp(a)", "xp.maximum(a, b)", "xp.where(mask, a, b)",
              "a[1:-1, 2]", "a[3, 4]", "a.T", "a.reshape(-1)", "xp.sum(a, axis=0)", "a.sum()",
              "a @ b", "xp.zeros(4)"]

EXPLORATION = """
    v + 1; v * v; v / 3; v ** 2; -v; abs(v); v > 0; xp.sin(v); xp.exp(v); xp.sqrt(abs(v));
    xp.log1p(v * v); xp.tanh(m); xp.round(v); v.astype("int32"); xp.where(v > 0, v, 0);
    xp.clip(v, -1, 1); v.sum(); m.mean(0); m.std(1); v.max(); v.argmin(); xp.any(v > 2);
    xp.cumsum(v); xp.diff(v); xp.sort(v); xp.argsort(v); xp.unique(v); xp.median(v);
    xp.nonzero(v > 0)[0]; v[v > 0]; v[[3, 1, 4]]; m[::2, ::-1]; m.T; v.reshape(4, 25);
    xp.concat([v, v]); xp.roll(v, 3); xp.tril(m); xp.histogram(v)[0]; xp.linspace(0, 1, 100);
    m @ m; xp.einsum("ij,ij->i", m, m); xp.fft.fft(v); xp.fft.rfft2(m); xp.linalg.norm(v);
    xp.linalg.det(m); xp.linalg.inv(m); xp.linalg.qr(m).R; xp.linalg.solve(m, m[0]);
    xp.linalg.svdvals(m); xp.linalg.eigvalsh(m)
""".split(";")


def explore() -> bool:
    values = np.random.default_rng(0).normal(size=100)
    began = time.perf_counter()
    import clade

    def results_of(xp: Any) -> list[Any]:
        names = {"xp": xp, "v": xp.asarray(values), "m": xp.asarray(values.reshape(10, 10))}
        return [np.asarray(eval(line.strip(), names)) for line in EXPLORATION]

    device = clade.default_device()
    opened = time.perf_counter()
    ours = results_of(clade)
    ended = time.perf_counter()
    print(f"Device: {device.name}\nImport and opening the device: {opened - began:.3f} s")
    print(f"{len(ours)} operations on 100 elements: {ended - opened:.3f} s, "
          f"{clade.counters().builds} builds\n")
    return all(np.allclose(x, y) for x, y in zip(ours, results_of(np), strict=True))


def nanoseconds(xp: Any, statement: str, side: int) -> float:
    a, b = (xp.asarray(np.ones((side, side))) for _ in range(2))
    names = {"xp": xp, "a": a, "b": b, "mask": xp.asarray(np.eye(side, dtype=bool))}
    return sorted(timeit.repeat(statement, globals=names, number=20000, repeat=7))[3] / 20000 * 1e9


def main() -> None:
    if not explore():
        sys.exit("Clade's results differ from NumPy's.")
    import clade

    print("| Operation | Clade on 256x256, not evaluated, ns | NumPy on 8x8, ns |\n|---|---|---|")
    for statement in OPERATIONS:
        ours, theirs = nanoseconds(clade, statement, 256), nanoseconds(np, statement, 8)
        print(f"| `{statement}` | {ours:.0f} | {theirs:.0f} |")


if __name__ == "__main__":
    main()
