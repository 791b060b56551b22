"""Times the jobs on its standard input with one peer, and prints samples as main.cpp does.

usage: python3 -m linalg.peer NumPy|PyTorch|CuPy
"""

import importlib
import math
import sys
import time
from collections.abc import Callable, Sequence
from typing import Any

from compare.timing import median_milliseconds
from programs.library import SAMPLE_SIZE, Array, mixed


class Peer:
    def __init__(self, name: str) -> None:
        self.name = name
        self.xp: Any = importlib.import_module("numpy" if name == "NumPy" else "cupy")
        self.library: Any = importlib.import_module("torch") if name == "PyTorch" else self.xp
        self.used = 0

    def uniform(self, *shape: int) -> Array:
        """That of programs/inputs.hpp."""
        start = self.used
        self.used += math.prod(shape)
        words = mixed(self.xp.arange(start, self.used, dtype="int64"))
        return (words.astype("float32") * 2**-31).reshape(shape)

    def operands(self, kind: str, sizes: Sequence[int]) -> list[Array]:
        self.used = 0
        if kind == "lstsq":
            return [self.uniform(*sizes), self.uniform(sizes[0], 1)]
        batch, side = sizes
        x = self.uniform(batch, side, side)
        identity = self.xp.eye(side, dtype="float32")
        if kind == "solve":
            return [x + self.xp.roll(identity, 1, 0) * (2 + 2 * math.sqrt(side)),
                    self.uniform(batch, side, 1)]
        if kind in ("cholesky", "eigh"):
            x = x + x.swapaxes(-1, -2) + (identity * (2 * side) if kind == "cholesky" else 0)
        return [x]

    def work(self, kind: str, sizes: Sequence[int]) -> Callable[[], Any]:
        operands = self.operands(kind, sizes)
        if self.name == "PyTorch":
            operands = [self.library.from_dlpack(operand) for operand in operands]
        function = getattr(self.library.linalg, kind)
        if kind == "lstsq":
            return lambda: function(*operands, rcond=None)[0]
        return lambda: function(*operands)

    def compared(self, kind: str, results: Any) -> list[Array]:
        if kind not in ("qr", "eigh", "svd"):
            return [self.xp.asarray(results)]
        first, second, *third = (self.xp.asarray(result) for result in results)
        if kind == "qr":
            return [first @ second, first.swapaxes(-1, -2) @ first]
        if kind == "eigh":
            return [first, (second * first[..., None, :]) @ second.swapaxes(-1, -2)]
        return [second, (first * second[..., None, :]) @ third[0]]

    def time(self, number: str, kind: str, sizes: Sequence[int]) -> None:
        work = self.work(kind, sizes)

        def run() -> Any:
            results = work()
            if self.name != "NumPy":
                self.xp.cuda.runtime.deviceSynchronize()
            return results

        start = time.perf_counter()
        results = run()
        # Some loop over a batch on the host, and take seconds.
        runs = 1 if time.perf_counter() - start > 2 else 0
        for result in self.compared(kind, results):
            flat = result.ravel()
            samples = [flat.tolist()] if len(flat) <= SAMPLE_SIZE else [
                flat[self.xp.arange(SAMPLE_SIZE, dtype="int64") * 2654435761 % len(flat)].tolist(),
                [float(abs(flat).mean(dtype="float64"))]]
            for sample in samples:
                print(number, self.name, "sample", " ".join(map(repr, sample)), sep="\t")
        print(number, self.name, "ms", f"{median_milliseconds(run, runs):.6g}", sep="\t")


def main() -> None:
    try:
        peer = Peer(sys.argv[1])
    except ImportError as error:
        print(f"{sys.argv[1]} is left out: {error}", file=sys.stderr)
        return
    for line in sys.stdin:
        number, kind, *sizes = line.split()
        try:
            peer.time(number, kind, [int(size) for size in sizes])
        except RuntimeError as error:
            print(f"{peer.name} failed on {line.strip()}: {error}", file=sys.stderr)


if __name__ == "__main__":
    main()
