"""What the peers of the linalg and signals benchmarks share: inputs, samples and the job loop."""

import importlib
import math
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from programs.library import SAMPLE_SIZE, Array, mixed


class ArrayPeer(ABC):
    """A library that works on NumPy's arrays on a CPU, and on CuPy's on a GPU."""

    def __init__(self, name: str, is_on_gpu: bool) -> None:
        self.name = name
        self.is_on_gpu = is_on_gpu
        self.xp: Any = importlib.import_module("cupy" if is_on_gpu else "numpy")
        self.used = 0

    @abstractmethod
    def time(self, number: str, kind: str, sizes: Sequence[int]) -> None:
        """Runs one job, and reports its samples and its time."""

    def uniform(self, *shape: int) -> Array:
        """The same numbers as `Inputs::uniform` in inputs.hpp gives."""
        start = self.used
        self.used += math.prod(shape)
        words = mixed(self.xp.arange(start, self.used, dtype="int64"))
        return (words.astype("float32") * 2**-31).reshape(shape)

    def report_samples(self, number: str, result: Array) -> None:
        """Prints the same samples as runner.cpp does."""
        flat = self.xp.asarray(result).ravel()
        places = self.xp.arange(SAMPLE_SIZE, dtype="int64") * 2654435761 % len(flat)
        for part in (flat.real, flat.imag) if flat.dtype.kind == "c" else (flat,):
            samples = [part.tolist()] if len(part) <= SAMPLE_SIZE else [
                part[places].tolist(), [float(abs(part).mean(dtype="float64"))]]
            for sample in samples:
                print(number, self.name, "sample", " ".join(map(repr, sample)), sep="\t")

    def report_time(self, number: str, milliseconds: float) -> None:
        print(number, self.name, "ms", f"{milliseconds:.6g}", sep="\t")


def run_jobs(make_peer: Callable[[str], ArrayPeer]) -> None:
    """Times each job on the standard input with the peer that the command line names."""
    try:
        peer = make_peer(sys.argv[1])
    except ImportError as error:
        print(f"{sys.argv[1]} is left out: {error}", file=sys.stderr)
        return
    for line in sys.stdin:
        number, kind, *sizes = line.split()
        peer.used = 0
        try:
            peer.time(number, kind, [int(size) for size in sizes])
        except RuntimeError as error:
            print(f"{peer.name} failed on {line.strip()}: {error}", file=sys.stderr)
