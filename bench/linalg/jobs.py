"""The factorisations, their sizes, and the ratios against a peer that Clade aims at."""

from collections.abc import Iterator

from compare.jobs import Job

KINDS = ("cholesky", "solve", "qr", "eigh", "svd")
# The batch, the side, and the targets on a GPU and a CPU.
BATCHES = ((100_000, 3, 5.0, 3.0), (100_000, 8, 2.0, 3.0), (10_000, 32, 1.0, None),
           (500, 100, 1.0, None))
LARGE_GPU_TARGETS = {"cholesky": 0.7, "solve": 0.7, "qr": 0.7, "eigh": 0.5, "svd": 1.0}


def job(name: str, kind: str, sizes: tuple[int, ...], target: float | None) -> Job:
    return Job(name, kind, lambda _: sizes, "", target)


def jobs(is_gpu: bool) -> Iterator[Job]:
    for batch, side, gpu_target, cpu_target in BATCHES:
        count = batch if is_gpu or side <= 8 else batch // 10
        for kind in KINDS:
            yield job(f"{kind}, {count:,} of {side}x{side}", kind, (count, side),
                      gpu_target if is_gpu else cpu_target)
    for side in (1024, 4096) if is_gpu else (1024,):
        for kind in KINDS:
            yield job(f"{kind}, one of {side}x{side}", kind, (1, side),
                      LARGE_GPU_TARGETS[kind] if is_gpu else 0.5)
    rows = 1_000_000 if is_gpu else 100_000
    yield job(f"lstsq, {rows:,}x20", "lstsq", (rows, 20), None)
