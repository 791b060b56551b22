"""Runs Clade and its peers on the whole programs, row by row, and compares their results."""

import math
import os
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from compare.measure import NO_CACHES, job_line, output_of, rows_for
from compare.report import Row
from programs.jobs import DECODING, TOLERANCES, jobs
from programs.workers import start_workers

# What each is called on the command line, and in the report.
PEERS = {"eager": "PyTorch", "compile": "torch.compile", "jax": "JAX"}
Samples = list[list[float]]


def plan(topic: str, clade: Path, wanted: list[str]) -> tuple[str, str, list[Row]]:
    """Gives the device's family and name, and the rows to measure."""
    (family, device), = output_of([clade], [], [])
    rows = rows_for(jobs(topic, family == "gpu"), wanted)
    if not rows:
        names = "\n".join(job.name for job in jobs(topic, family == "gpu"))
        print(f"No program has such a name. There are:\n{names}", file=sys.stderr)
    return family, device, rows


def run_clade(command: list[object], rows: list[Row], number: int) -> list[list[str]]:
    # A cache on disk would have seen the positions in the last run of the benchmark.
    environment = NO_CACHES if rows[number]["kind"] == DECODING else {}
    try:
        return output_of(command, rows, [number], environment)[1:]
    except subprocess.CalledProcessError:
        return []


def record(row: Row, contestant: str, lines: list[list[str]]) -> Samples:
    """Notes a contestant's time, or why it has none, and gives its samples."""
    said = {measure: value for _, _, measure, value in lines}
    if "ms" in said:
        row["contestants"][contestant] = {
            measure: float(said[measure]) for measure in ("ms", "peak_mb") if measure in said}
    else:
        row["contestants"][contestant] = {"problem": said.get("problem", "failed")}
    return [[float(word) for word in value.split()]
            for _, _, measure, value in lines if measure == "sample"]


def difference(ours: Samples, theirs: Samples) -> float:
    """The greatest, among the samples, of the mean error over the mean magnitude."""
    if list(map(len, ours)) != list(map(len, theirs)):
        return math.inf
    errors = [sum(abs(x - y) for x, y in zip(a, b)) / (sum(abs(y) for y in b) or math.nan)
              for a, b in zip(ours, theirs)]
    return max(errors) if all(map(math.isfinite, errors)) else math.inf


def judge(row: Row, samples: dict[str, Samples]) -> None:
    """Holds each peer's results against Clade's, and picks the fastest peer that agrees."""
    measures = row["contestants"]
    timed = [name for name in measures if name != "Clade" and "ms" in measures[name]]
    if "ms" not in measures["Clade"]:
        return
    for name in timed:
        error = difference(samples["Clade"], samples[name])
        # JSON has no infinity, and at 1 the results have nothing in common.
        measures[name]["error"] = min(error, 1)
        if error > TOLERANCES[row["kind"]]:
            measures[name]["problem"] = f"differs by {error:.1e}"
    row["peer"] = min((name for name in timed if "problem" not in measures[name]),
                      key=lambda name: float(measures[name]["ms"]), default="")


def measured_rows(clade: Path, family: str, rows: list[Row], peers: list[str]) -> Iterator[Row]:
    """All compile at once. After that only one contestant runs at a time."""
    cores = os.cpu_count() or 1
    lines = [job_line(rows, n) for n in range(len(rows))]
    workers = {peer: start_workers(peer, family, lines, cores) for peer in peers}
    every_worker = {worker for own in workers.values() for worker in own.values()}
    try:
        with ThreadPoolExecutor(max(1, min(cores // 4, 4))) as pool:
            for n, row in enumerate(rows):
                if row["kind"] != DECODING:
                    pool.submit(run_clade, [clade, "first"], rows, n)
        for worker in every_worker:
            worker.answer()

        for n, row in enumerate(rows):
            samples = {"Clade": record(row, "Clade", run_clade([clade], rows, n))}
            for peer, own in workers.items():
                samples[PEERS[peer]] = record(row, PEERS[peer], own[lines[n]].run(lines[n]))
            judge(row, samples)
            yield row
    finally:
        for worker in every_worker:
            worker.stop()
