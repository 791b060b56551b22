"""Runs Clade and its peers on the jobs, one program after the other."""

import os
import subprocess
from collections.abc import Iterable
from pathlib import Path

from compare.jobs import Job, cpu_jobs, gpu_jobs
from compare.report import Row

# Clade's own cache, and those of the drivers that have one.
NO_CACHES = {"CLADE_CACHE_MB": "0", "POCL_KERNEL_CACHE": "0", "CUDA_CACHE_DISABLE": "1"}
FIRST_RESULT_KINDS = ("tanh", "softmax", "matmul", "sort")


def peer_environment() -> dict[str, str]:
    """Lets `python3 -m` find the benchmarks' modules."""
    folders = [str(Path(__file__).resolve().parents[1]), os.environ.get("PYTHONPATH", "")]
    return {"PYTHONPATH": os.pathsep.join(filter(None, folders))}


def job_line(rows: list[Row], number: int) -> str:
    return " ".join(map(str, [number, rows[number]["kind"], *rows[number]["sizes"]])) + "\n"


def rows_for(jobs: Iterable[Job], wanted: list[str], scale: float = 1) -> list[Row]:
    return [{"name": job.name, "kind": job.kind, "scale": scale, "sizes": job.sizes(scale),
             "peer": job.peer, "target": job.target, "contestants": {}}
            for job in jobs if not wanted or any(part in job.name for part in wanted)]


def output_of(command: list[object], rows: list[Row], numbers: list[int],
              environment: dict[str, str] | None = None) -> list[list[str]]:
    jobs = "".join(job_line(rows, n) for n in numbers)
    finished = subprocess.run([str(word) for word in command], input=jobs, check=True, text=True,
                              stdout=subprocess.PIPE, env=os.environ | (environment or {}))
    return [line.split("\t") for line in finished.stdout.splitlines()]


def record(rows: list[Row], lines: list[list[str]], renamed: str = "") -> None:
    for number, contestant, measure, value in lines:
        measures = rows[int(number)]["contestants"].setdefault(contestant, {})
        measures[renamed or measure] = float(value)


def measure(programs: Path, wanted: list[str], scales: list[float],
            is_quick: bool) -> tuple[str, list[Row]]:
    """Gives the device's name, and a row for each job at each scale."""
    clade = programs / "compare_bench"
    (family, device), = output_of([clade], [], [])
    jobs = list(gpu_jobs() if family == "gpu" else cpu_jobs())
    rows = [row for scale in scales for row in rows_for(jobs, wanted, scale)]
    every = list(range(len(rows)))
    thorough = [n for n in every if rows[n]["scale"] == 1 and not is_quick]
    record(rows, output_of([clade, "all"], rows, thorough)[1:])
    record(rows, output_of([clade, "main"], rows, [n for n in every if n not in thorough])[1:])

    if "NVIDIA" in device and (programs / "cuda_peers").exists():
        record(rows, output_of([programs / "cuda_peers"], rows, every))
    needs_torch = not is_quick or any(row["peer"] in ("PyTorch", "CuPy") for row in rows)
    if "NVIDIA" in device and needs_torch:
        command: list[object] = ["python3", "-m", "compare.torch_peers"]
        record(rows, output_of(command, rows, every, peer_environment()))

    first_of_kind = {rows[n]["kind"]: n for n in reversed(thorough)}
    firsts = [first_of_kind[kind] for kind in FIRST_RESULT_KINDS if kind in first_of_kind]
    if firsts:
        record(rows, output_of([clade, "first"], rows, firsts)[1:], "warm_ms")
        record(rows, output_of([clade, "first"], rows, firsts, NO_CACHES)[1:], "cold_ms")
    return device, rows
