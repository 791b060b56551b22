"""Runs Clade and its peers on the transforms and filters, and compares their results."""

import subprocess
from pathlib import Path

from compare.measure import output_of, peer_environment, rows_for
from compare.report import Row, ratio_of, table_head, table_line, target_cell
from programs.measure import Samples, difference, record
from programs.report import time_cell
from signals.jobs import jobs

# CuPy's coordinates may be f32, which puts them off by a few ten-thousandths of an element.
TOLERANCES = {"rotate": 2e-3, "zoom": 2e-3, "shear": 2e-3, "label": 1e-6}
USUAL_TOLERANCE = 1e-5


def run(rows: list[Row], contestant: str, command: list[object],
        numbers: list[int]) -> dict[int, Samples]:
    """Notes a contestant's times, and gives its samples."""
    try:
        lines = output_of(command, rows, numbers, peer_environment())
    except subprocess.CalledProcessError:
        lines = []
    return {n: record(rows[n], contestant, [line for line in lines if line[0] == str(n)])
            for n in numbers}


def measure(programs: Path, wanted: list[str]) -> tuple[str, list[Row]]:
    """Gives the device's name, and a row for each job."""
    clade = programs / "signals_bench"
    (family, device), = output_of([clade], [], [])
    rows = rows_for(jobs(family == "gpu"), wanted)
    ours = run(rows, "Clade", [clade], list(range(len(rows))))
    turns: list[tuple[str, list[object], list[int]]] = [
        (peer, ["python3", "-m", "signals.peer", peer],
         [n for n, row in enumerate(rows) if row["peer"] == peer])
        for peer in sorted({row["peer"] for row in rows})]
    if (programs / "vkfft_peer").exists():
        # Each has a process of its own, since some drivers crash on its kernels.
        turns += [("VkFFT", [programs / "vkfft_peer"], [n])
                  for n, row in enumerate(rows) if row["kind"] in ("fft", "fftn")]
    for peer, command, numbers in turns:
        for n, samples in run(rows, peer, command, numbers).items():
            measures = rows[n]["contestants"][peer]
            if "ms" in measures:
                measures["error"] = min(difference(ours[n], samples), 1)
                if measures["error"] > TOLERANCES.get(rows[n]["kind"], USUAL_TOLERANCE):
                    measures["problem"] = f"differs by {measures['error']:.1e}"
    return device, rows


def is_sound(row: Row) -> bool:
    """Whether Clade gave a result, and that of its main peer does not differ."""
    theirs = row["contestants"][row["peer"]]
    return "ms" in row["contestants"]["Clade"] and not ("error" in theirs and "problem" in theirs)


def table(rows: list[Row]) -> str:
    text = table_head(["Work", "Clade, ms", "Peer", "Its ms", "Ratio", "Target", "VkFFT, ms"])
    for row in rows:
        ratio = ratio_of(row)
        text += table_line([row["name"], time_cell(row, "Clade"), row["peer"],
                            time_cell(row, row["peer"]), f"{ratio:.2f}" if ratio else "",
                            target_cell(row),
                            time_cell(row, "VkFFT") if "VkFFT" in row["contestants"] else ""])
    return text
