"""Runs Clade and its peers on the transforms and filters, and compares their results."""

from pathlib import Path

from compare.measure import output_of, rows_for
from compare.report import Row
from programs.against_peers import Turn, compete
from signals.jobs import jobs

# CuPy's coordinates may be f32, which puts them off by a few ten-thousandths of an element.
TOLERANCES = {"rotate": 2e-3, "zoom": 2e-3, "shear": 2e-3, "label": 1e-6}
USUAL_TOLERANCE = 1e-5
OTHER_PEERS = ["VkFFT"]


def measure(programs: Path, wanted: list[str]) -> tuple[str, list[Row]]:
    """Gives the device's name, and a row for each job."""
    clade = programs / "signals_bench"
    (family, device), = output_of([clade], [], [])
    rows = rows_for(jobs(family == "gpu"), wanted)
    turns: list[Turn] = [
        (peer, ["python3", "-m", "signals.peer", peer],
         [n for n, row in enumerate(rows) if row["peer"] == peer])
        for peer in sorted({row["peer"] for row in rows})]
    if (programs / "vkfft_peer").exists():
        # Each has a process of its own, since some drivers crash on its kernels.
        turns += [("VkFFT", [programs / "vkfft_peer"], [n])
                  for n, row in enumerate(rows) if row["kind"] in ("fft", "fftn")]
    compete(rows, clade, turns, lambda row: TOLERANCES.get(row["kind"], USUAL_TOLERANCE))
    return device, rows
