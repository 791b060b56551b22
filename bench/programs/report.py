"""The table of the whole programs, a line at a time."""

import statistics

from compare.report import Row, ratio_of, table_head, table_line, target_cell
from programs.measure import PEERS


def heading(device: str, peers: list[str]) -> str:
    times = [f"{name}, ms" for name in ("Clade", *(PEERS[peer] for peer in peers))]
    return (f"Device: {device}\nMedians of wall time; a ratio is the best peer's time over "
            "Clade's; a difference is the greatest between Clade's results and a peer's\n\n"
            + table_head(["Program", *times, "Ratio", "Target", "Difference"]))


def time_cell(row: Row, contestant: str) -> str:
    measures = row["contestants"][contestant]
    time = f"{float(format(measures['ms'], '.3g')):g}" if "ms" in measures else ""
    return ", ".join(filter(None, [time, measures.get("problem")]))


def row_line(row: Row, peers: list[str]) -> str:
    times = [time_cell(row, name) for name in ("Clade", *(PEERS[peer] for peer in peers))]
    ratio = ratio_of(row)
    errors = [each["error"] for each in row["contestants"].values() if "error" in each]
    return table_line([row["name"], *times, f"{ratio:.2f}" if ratio else "", target_cell(row),
                       f"{max(errors):.0e}" if errors else "unchecked"])


def is_sound(row: Row) -> bool:
    """Whether Clade gave a result, and none differs from it."""
    measures = row["contestants"]
    return "ms" in measures["Clade"] and not any(
        "error" in each and "problem" in each for each in measures.values())


def memory_line(row: Row) -> str:
    """A peer's figure is its process's, so it is this program's own only if that is the largest."""
    peaks = [f"{name} {measures['peak_mb']:.0f}" for name, measures in row["contestants"].items()
             if "peak_mb" in measures]
    return f"\nPeak memory in MB for {row['name']}: {', '.join(peaks)}\n"


def summary(rows: list[Row]) -> str:
    text = ""
    for title, group in (("programs", rows),
                         ("programs with a target", [row for row in rows if row["target"]])):
        ratios = [ratio for row in group if (ratio := ratio_of(row))]
        if ratios:
            text += (f"\nGeometric mean against the best peer, over {len(ratios)} of {len(group)} "
                     f"{title}: {statistics.geometric_mean(ratios):.2f}\n")
    return text
