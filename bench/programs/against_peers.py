"""Runs Clade and then its peers on all jobs, and compares samples of their results."""

import subprocess
from collections.abc import Callable

from compare.measure import output_of, peer_environment
from compare.report import Row, ratio_of, table_head, table_line, target_cell
from programs.measure import Samples, difference, record
from programs.report import time_cell

# A peer, its command, and the rows that it runs.
Turn = tuple[str, list[object], list[int]]


def run(rows: list[Row], contestant: str, command: list[object],
        numbers: list[int]) -> dict[int, Samples]:
    """Notes a contestant's times, and gives its samples."""
    try:
        lines = output_of(command, rows, numbers, peer_environment())
    except subprocess.CalledProcessError:
        lines = []
    return {n: record(rows[n], contestant, [line for line in lines if line[0] == str(n)])
            for n in numbers}


def compete(rows: list[Row], clade: object, turns: list[Turn],
            tolerance: Callable[[Row], float]) -> None:
    """Notes all times, and where a peer's results differ from Clade's."""
    ours = run(rows, "Clade", [clade], list(range(len(rows))))
    for peer, command, numbers in turns:
        for n, samples in run(rows, peer, command, numbers).items():
            measures = rows[n]["contestants"][peer]
            if "ms" in measures:
                measures["error"] = min(difference(ours[n], samples), 1)
                if measures["error"] > tolerance(rows[n]):
                    measures["problem"] = f"differs by {measures['error']:.1e}"


def is_sound(row: Row) -> bool:
    """Whether Clade gave a result, and that of its main peer does not differ."""
    theirs = row["contestants"][row["peer"]]
    return "ms" in row["contestants"]["Clade"] and not ("error" in theirs and "problem" in theirs)


def table(rows: list[Row], others: list[str]) -> str:
    """With a column for the time of each other peer."""
    text = table_head(["Work", "Clade, ms", "Peer", "Its ms", "Ratio", "Target",
                       *(f"{other}, ms" for other in others)])
    for row in rows:
        measures = row["contestants"]
        ratio = ratio_of(row) if "ms" in measures["Clade"] and "ms" in measures[row["peer"]] else 0
        text += table_line([row["name"], time_cell(row, "Clade"), row["peer"],
                            time_cell(row, row["peer"]), f"{ratio:.2f}" if ratio else "",
                            target_cell(row) if ratio else "",
                            *(time_cell(row, peer) if peer in measures else "" for peer in others)])
    return text
