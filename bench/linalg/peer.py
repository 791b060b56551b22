"""Times the jobs on its standard input with one peer, and prints samples as main.cpp does.

usage: python3 -m linalg.peer NumPy|PyTorch|CuPy
"""

import importlib
import math
import time
from collections.abc import Callable, Sequence
from typing import Any

from compare.timing import median_milliseconds
from programs.array_peer import ArrayPeer, run_jobs
from programs.library import Array


class Peer(ArrayPeer):
    def __init__(self, name: str) -> None:
        super().__init__(name, is_on_gpu=name != "NumPy")
        self.library: Any = importlib.import_module("torch") if name == "PyTorch" else self.xp

    def operands(self, kind: str, sizes: Sequence[int]) -> list[Array]:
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
            if self.is_on_gpu:
                self.xp.cuda.runtime.deviceSynchronize()
            return results

        start = time.perf_counter()
        results = run()
        # Some loop over a batch on the host, and take seconds.
        runs = 1 if time.perf_counter() - start > 2 else 0
        for result in self.compared(kind, results):
            self.report_samples(number, result)
        self.report_time(number, median_milliseconds(run, runs))


if __name__ == "__main__":
    run_jobs(Peer)
