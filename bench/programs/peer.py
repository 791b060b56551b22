"""Times whole programs with one peer. workers.py starts it.

usage: python3 -m programs.peer eager|compile|jax gpu|cpu [JOB...]

It compiles the jobs in its arguments, and then times each job on its standard input. An empty
line ends the compiling, and the answer to each job.
"""

import gc
import importlib.util
import os
import signal
import sys
import time
import traceback
from collections.abc import Iterator
from typing import Any

from compare.timing import median_milliseconds
from programs.jobs import DECODING
from programs.library import Arrays, Library, Run

# Past this, a way to do a job is left out.
SECONDS_TO_COMPILE = 90


def give_up(*_: object) -> None:
    raise TimeoutError(f"it takes more than {SECONDS_TO_COMPILE} s to compile")


def load(peer: str, family: str) -> Library | str:
    """The library, or why it cannot be used."""
    if not importlib.util.find_spec("jax" if peer == "jax" else "torch"):
        return "not installed"
    if peer == "jax":
        # Other processes share the GPU, and it would take most of the memory.
        os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"
        os.environ["JAX_PLATFORMS"] = "cuda" if family == "gpu" else "cpu"
    # The workers already use every core.
    os.environ["TORCHINDUCTOR_COMPILE_THREADS"] = "1"
    try:
        if peer == "jax":
            from programs.jax_library import Jax
            return Jax(family)
        from programs.torch_library import Torch
        return Torch(family, peer == "compile")
    except Exception:
        traceback.print_exc(limit=-1)
        return f"cannot use the {family.upper()}"


def samples(library: Library, results: Arrays) -> list[list[float]]:
    return [sample for result in results for sample in library.samples_of(result)]


def prepare(peer: str, library: Library, job: str) -> list[Run]:
    """The ways to do a job that work, each run once."""
    _, kind, *sizes = job.split()
    start = time.perf_counter()
    ways = []
    try:
        for way in library.ways(kind, [int(size) for size in sizes]):
            try:
                signal.alarm(SECONDS_TO_COMPILE)
                # In JAX the sampling compiles too.
                samples(library, way())
                ways.append(way)
            except Exception as error:
                print(f"{peer}: a way to do {kind} fails: {error!r:.500}", file=sys.stderr)
            finally:
                signal.alarm(0)
        library.free_memory()
    except Exception:
        traceback.print_exc(limit=-3)
    if peer != "eager":
        print(f"{peer}: {kind} took {time.perf_counter() - start:.0f} s to build", file=sys.stderr)
    return ways


def timed(library: Library, way: Run, runs: int) -> tuple[float, list[list[float]]]:
    results: list[Any] = []

    def run() -> None:
        results.clear()
        results.extend(way())
        library.wait(results)

    milliseconds = median_milliseconds(run, runs)
    return milliseconds, samples(library, results)


def answer(library: Library, job: str, ways: list[Run]) -> Iterator[tuple[str, str]]:
    """The samples and the time of the fastest way."""
    _, kind, *sizes = job.split()
    runs = int(sizes[-1]) if kind == DECODING else 0
    try:
        if ways:
            milliseconds, found = min(timed(library, way, runs) for way in ways)
            yield from (("sample", " ".join(map(repr, sample))) for sample in found)
            yield "ms", f"{milliseconds:.6g}"
            if library.peak_bytes():
                yield "peak_mb", f"{library.peak_bytes() / 1e6:.6g}"
        ways.clear()
        gc.collect()
        library.free_memory()
    except Exception:
        traceback.print_exc(limit=-3)


def main() -> None:
    peer, family, *to_compile = sys.argv[1:]
    # What the libraries print must not get into the answers.
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    signal.signal(signal.SIGALRM, give_up)
    library = load(peer, family)
    compiled = {} if isinstance(library, str) else {
        job: prepare(peer, library, job) for job in to_compile}
    print(file=answers, flush=True)
    for job in sys.stdin:
        if isinstance(library, str):
            said = [("problem", library)]
        else:
            ways = compiled.pop(job) if job in compiled else prepare(peer, library, job)
            said = list(answer(library, job, ways))
        for measure, value in said:
            print(job.split()[0], peer, measure, value, sep="\t", file=answers)
        print(file=answers, flush=True)


if __name__ == "__main__":
    main()
