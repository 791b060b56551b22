"""Runs Clade and its peers on the factorisations, and compares their results."""

import math
from pathlib import Path

from compare.measure import output_of, rows_for
from compare.report import Row
from linalg.jobs import jobs
from programs.against_peers import Turn, compete

# The peers' Jacobi methods stop at about 1e-4.
TOLERANCE = 2e-3
OTHER_PEERS: list[str] = []


def measure(programs: Path, wanted: list[str]) -> tuple[str, list[Row]]:
    """Gives the device's name, and a row for each job, whose peer is the fastest."""
    clade = programs / "linalg_bench"
    (family, device), = output_of([clade], [], [])
    rows = rows_for(jobs(family == "gpu"), wanted)
    peers = ["PyTorch", "CuPy"] if family == "gpu" else ["NumPy"]
    turns: list[Turn] = [(peer, ["python3", "-m", "linalg.peer", peer], list(range(len(rows))))
                         for peer in peers]
    compete(rows, clade, turns, lambda _: TOLERANCE)
    for row in rows:
        _, row["peer"] = min((row["contestants"][peer].get("ms", math.inf), peer) for peer in peers)
    return device, rows
