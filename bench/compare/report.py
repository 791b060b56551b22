"""Turns a comparison's results into tables and a chart."""

import importlib.util
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from chart import draw_ratios
from compare.jobs import SMALL_FORMULA_CALLS

# What run.py writes to results.json for one job at one scale.
Row = dict[str, Any]


def ratio_of(row: Row) -> float | None:
    """The time of the peer that counts over Clade's."""
    measures = row["contestants"]
    if row["peer"] not in measures:
        return None
    return float(measures[row["peer"]]["ms"] / measures["Clade"]["ms"])


def table_line(cells: list[str]) -> str:
    return "| " + " | ".join(cells) + " |\n"


def table_head(head: list[str]) -> str:
    return table_line(head) + "|---" * len(head) + "|\n"


def table(head: list[str], lines: Iterator[list[str]]) -> str:
    body = "".join(map(table_line, lines))
    return table_head(head) + body if body else ""


def target_cell(row: Row) -> str:
    if row["target"] is None:
        return ""
    ratio = ratio_of(row)
    return f"{row['target']:g}" + (", missed" if ratio and ratio < row["target"] else "")


def main_cells(row: Row) -> list[str]:
    measures = row["contestants"]
    clade = measures["Clade"]
    ratio = ratio_of(row)
    verdict = ""
    if ratio is not None and row["kind"] == "small_formula":
        excess = 1000 * (clade["ms"] - measures[row["peer"]]["ms"]) / SMALL_FORMULA_CALLS
        verdict = f"{excess:+.1f} us a call"
    elif ratio is not None:
        verdict = target_cell(row)
    others = "; ".join(f"{name} {each['ms'] / clade['ms']:.2f}" for name, each in measures.items()
                       if name not in ("Clade", row["peer"]))
    peer = ["", ""] if ratio is None else [f"{row['peer']} {measures[row['peer']]['ms']:.3g}",
                                           f"{ratio:.2f}"]
    return [row["name"], f"{clade['ms']:.3g}", *peer, verdict, others,
            f"{clade['peak_bytes'] / 2**20:.4g}"]


def scale_cells(rows: list[Row], scales: list[float]) -> Iterator[list[str]]:
    for name in dict.fromkeys(row["name"] for row in rows):
        by_scale = {row["scale"]: row for row in rows if row["name"] == name}
        cells = [name]
        for scale in scales:
            ratio = ratio_of(by_scale[scale])
            cells.append(f"{by_scale[scale]['contestants']['Clade']['ms']:.3g}"
                         + ("" if ratio is None else f" ({ratio:.2f})"))
        yield cells


def error_cells(rows: list[Row]) -> Iterator[list[str]]:
    for row in rows:
        peer = row["contestants"].get(row["peer"], {})
        if row["kind"].startswith("matmul") and "error" in peer:
            yield [row["name"], f"{row['contestants']['Clade']['error']:.1e}",
                   f"{row['peer']} {peer['error']:.1e}"]


def first_result_cells(rows: list[Row]) -> Iterator[list[str]]:
    for row in rows:
        clade = row["contestants"]["Clade"]
        if "cold_ms" in clade:
            yield [row["name"], f"{clade['cold_ms']:.0f}", f"{clade['warm_ms']:.1f}"]


def tables(rows: list[Row]) -> str:
    usual = [row for row in rows if row["scale"] == 1]
    scales = sorted({row["scale"] for row in rows})
    parts = [
        table(["Work", "Clade, ms", "Peer, ms", "Ratio", "Target", "Other ratios", "Peak, MiB"],
              map(main_cells, usual)),
        table(["Error against f64", "Clade", "Peer"], error_cells(usual)),
        table(["First result", "Cold caches, ms", "Warm, ms"], first_result_cells(usual)),
    ]
    if scales != [1]:
        head = ["Clade, ms (ratio)", *(f"{scale:g} times the work" for scale in scales)]
        parts.append(table(head, scale_cells(rows, scales)))
    return "\n".join(part for part in parts if part)


def save(device: str, rows: list[Row], text: str, stem: Path) -> None:
    """Writes the tables and the JSON."""
    stem.parent.mkdir(parents=True, exist_ok=True)
    stem.with_suffix(".md").write_text(text, encoding="utf-8")
    results = {"version": 1, "device": device, "rows": rows}
    stem.with_suffix(".json").write_text(json.dumps(results, indent=1), encoding="utf-8")


def draw_chart(device: str, rows: list[Row], path: Path) -> None:
    ratios = {f"{row['name']} / {row['peer']}": ratio
              for row in rows if row["scale"] == 1 and (ratio := ratio_of(row))}
    if not ratios or not importlib.util.find_spec("matplotlib"):
        print(f"No chart is drawn without {'matplotlib' if ratios else 'a peer'}.")
        path.unlink(missing_ok=True)
        return
    draw_ratios({device: ratios}, "The peer's time divided by Clade's", path)
